# en: An effect that removes a card type also removes the subtypes that belong to it.
# fr: Un effet qui retire un type de carte retire aussi les sous-types qui en dépendent.
# ja: カード・タイプを取り除く効果は、それに属するサブタイプも取り除く。
# cites: 205.1a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?effect mtg:removesType ?subtype }
WHERE {
  ?effect mtg:removesType ?type ; mtg:affects ?object .
  VALUES (?type ?subtype) { (term:artifact term:equipment) (term:artifact term:fortification) (term:enchantment term:aura) }
}
