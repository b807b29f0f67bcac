# en: {spell} is a copy, not a card, so it cannot be encoded on {choice}.
# fr: {spell} est une copie et non une carte : impossible de la crypter sur {choice}.
# ja: {spell}はカードではなくコピーであるため、{choice}に暗号化できない。
# cites: 702.99a 112.1b
# edition: 2026-08-07
# stage: act
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell ; mtg:choice ?choice .
  ?spell mtg:hasAbility term:cipher ; mtg:representedBy ?piece .
  FILTER NOT EXISTS { ?piece a mtg:PhysicalCard }
}
