# en: {card} is no longer the object that was exiled, so it no longer haunts {creature}.
# fr: {card} n’est plus l’objet qui a été exilé, et ne hante donc plus {creature}.
# ja: {card}はもはや追放されたオブジェクトではないため、{creature}に憑依していない。
# cites: 702.55b 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:haunts ?creature }
WHERE {
  ?card mtg:haunts ?creature .
  FILTER NOT EXISTS { ?card mtg:inZone term:exile }
}
