# en: {source} enters, so its champion ability triggers for {player}.
# fr: {source} arrive sur le champ de bataille : sa capacité d’appui se déclenche pour {player}.
# ja: {source}が戦場に出たため、{player}の覇権が誘発する。
# cites: 702.72a 603.6a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind mtg:enterTrigger ; mtg:fromAbility term:champion ; mtg:triggerSource ?source ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:offersChoice true .
}
WHERE {
  ?change mtg:destination term:battlefield ; mtg:eventStatus mtg:happening ; mtg:newObject ?source .
  ?source mtg:hasAbility term:champion ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
}
