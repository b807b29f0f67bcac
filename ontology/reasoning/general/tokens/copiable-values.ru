# en: {piece} copies what is printed on {original}, and none of its effects or links.
# fr: {piece} reprend ce qui est imprimé sur {original}, sans ses effets ni ses liens.
# ja: {piece}は{original}に書かれている内容だけをコピーし、効果や関係は引き継がない。
# cites: 707.2
# edition: 2026-08-07
# stage: act
# kind: copied
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>

DELETE { ?piece mtg:copyOf ?original }
INSERT { ?piece ?property ?value }
WHERE {
  ?piece mtg:copyOf ?original .
  OPTIONAL {
    ?original ?property ?value .
    FILTER (?property NOT IN (rdf:type, mtg:owner, mtg:currentObject, mtg:copyOf, mtg:faceLayout))
  }
}
