# en: {card} is no longer the object that was exiled, so it is no longer encoded on {creature}.
# fr: La carte {card} n’est plus l’objet qui avait été exilé : elle n’est plus cryptée sur {creature}.
# ja: {card}はもはや追放されたときのオブジェクトではないため、{creature}に暗号化された状態ではなくなる。
# cites: 702.99c 400.7 611.3b
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:encodedOn ?creature . ?creature mtg:hasAbilityFrom ?card }
WHERE {
  ?card mtg:encodedOn ?creature .
  FILTER NOT EXISTS { ?card mtg:inZone term:exile }
}
