# en: {object} gains a type: {type}.
# fr: {object} acquiert un type : {type}.
# ja: {object}はタイプ「{type}」を得る。
# cites: 613.1d 613.7
# edition: 2026-08-07
# stage: layers
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:hasType ?type }
WHERE {
  ?effect mtg:addsType ?type ; mtg:affects ?object ; mtg:timestamp ?time .
  FILTER NOT EXISTS { ?object mtg:hasType ?type }
  FILTER NOT EXISTS {
    ?later mtg:affects ?object ; mtg:removesType ?type ; mtg:timestamp ?laterTime .
    FILTER (?laterTime > ?time)
  }
}
