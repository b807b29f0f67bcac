# en: {player} copies {card}. The copy, {copy}, is made in exile, and the card itself does not move.
# fr: {player} copie {card}. La copie, {copy}, est créée en exil, et la carte elle-même ne bouge pas.
# ja: {player}は{card}をコピーする。コピー{copy}は追放領域に作られ、カード自体は動かない。
# cites: 702.99a 707.12 603.3a 109.5
# edition: 2026-08-07
# stage: act
# kind: copied
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?copy a mtg:CardCopy ; mtg:copyOf ?original ; mtg:owner ?player ; mtg:currentObject _:new .
  _:new mtg:representedBy ?copy ; mtg:inZone term:exile ; mtg:timestamp ?now .
}
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:newPiece ?copy .
  ?trigger mtg:triggerKind term:cipher ; mtg:refersTo ?card ; mtg:controller ?player .
  ?card mtg:inZone term:exile ; mtg:representedBy ?original .
  mtg:game mtg:clock ?now .
}
