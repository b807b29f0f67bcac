# en: {source} enters, so its exile ability triggers for {player}.
# fr: {source} arrive sur le champ de bataille : sa capacité d’exil se déclenche pour {player}.
# ja: {source}が戦場に出たため、追放する{player}の能力が誘発する。
# cites: 603.6a 607.2a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind mtg:enterTrigger ; mtg:fromAbility term:linked-exile ; mtg:triggerSource ?source ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:targetLimits ?face .
}
WHERE {
  ?change mtg:destination term:battlefield ; mtg:eventStatus mtg:happening ; mtg:newObject ?source .
  ?source mtg:controller ?player ; mtg:usesFace ?face .
  mtg:game mtg:clock ?now .
  FILTER (EXISTS { ?source mtg:hasAbility term:linked-exile } || EXISTS { ?source mtg:hasAbility term:linked-exile-return })
}
