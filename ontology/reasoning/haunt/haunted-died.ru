# en: {creature} died while haunted by {card}, which triggers from exile for its owner, {player}.
# fr: {creature} meurt alors que {card} le hante : la carte se déclenche depuis l’exil pour son propriétaire, {player}.
# ja: {card}が憑依している{creature}が死亡したため、追放領域からオーナーである{player}の能力が誘発する。
# cites: 702.55c 702.55b 700.4 603.10a 113.8 108.4a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  [] a mtg:Trigger ; mtg:triggerKind mtg:hauntedDied ; mtg:triggerSource ?card ; mtg:refersTo ?creature ;
    mtg:controller ?player ; mtg:timestamp ?now .
}
WHERE {
  ?card mtg:haunts ?creature .
  ?change mtg:object ?creature ; mtg:origin term:battlefield ; mtg:destination term:graveyard ; mtg:eventStatus mtg:happening .
  ?card mtg:representedBy ?piece .
  ?piece mtg:owner ?player .
  mtg:game mtg:clock ?now .
}
