# en: {card} is no longer the object that {source} exiled, so it will not be returned.
# fr: {card} n’est plus l’objet que {source} a exilé, et ne sera donc pas renvoyé.
# ja: {card}はもはや{source}が追放したオブジェクトではないため、戻されることはない。
# cites: 610.3 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:exiledUntil ?source }
WHERE {
  ?card mtg:exiledUntil ?source .
  FILTER NOT EXISTS { ?card mtg:inZone term:exile }
}
