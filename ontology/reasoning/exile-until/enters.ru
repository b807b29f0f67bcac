# en: {source} enters, so its “exile until” ability triggers for {player}.
# fr: {source} arrive sur le champ de bataille : sa capacité d’exil temporaire se déclenche pour {player}.
# ja: {source}が戦場に出たため、「離れるまで追放する」{player}の能力が誘発する。
# cites: 603.6a 610.3
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind mtg:enterTrigger ; mtg:fromAbility term:exile-until ; mtg:triggerSource ?source ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:targetLimits ?face .
}
WHERE {
  ?change mtg:destination term:battlefield ; mtg:eventStatus mtg:happening ; mtg:newObject ?source .
  ?source mtg:hasAbility term:exile-until ; mtg:controller ?player ; mtg:usesFace ?face .
  mtg:game mtg:clock ?now .
}
