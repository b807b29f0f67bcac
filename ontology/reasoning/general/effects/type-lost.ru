# en: {object} loses a type: {type}.
# fr: {object} perd un type : {type}.
# ja: {object}はタイプ「{type}」を失う。
# cites: 613.1d 613.7
# edition: 2026-08-07
# stage: layers
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:hasType ?type }
INSERT { [] a mtg:TypeLoss ; mtg:eventStatus mtg:happening ; mtg:object ?object ; mtg:removesType ?type }
WHERE {
  ?piece mtg:currentObject ?object .
  ?object mtg:hasType ?type ; mtg:usesFace ?face .
  mtg:game mtg:clock ?now .
  FILTER (
    NOT EXISTS { ?face mtg:printedType ?type }
    || EXISTS { ?removal mtg:affects ?object ; mtg:removesType ?type }
  )
  FILTER NOT EXISTS {
    ?effect mtg:affects ?object ; mtg:addsType ?type ; mtg:timestamp ?time .
    FILTER NOT EXISTS {
      ?later mtg:affects ?object ; mtg:removesType ?type ; mtg:timestamp ?laterTime .
      FILTER (?laterTime > ?time)
    }
  }
}
