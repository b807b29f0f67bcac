# en: What was last known of an object, or of a piece that has ceased to exist, is kept only while something refers to it.
# fr: Les dernières informations sur un objet, ou sur un élément disparu, ne sont gardées que tant que quelque chose s’y réfère.
# ja: オブジェクトや消滅した駒の最後の情報は、何かが参照している間だけ保持される。
# cites: 400.7 608.2h
# edition: 2026-08-07
# stage: forget
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?thing ?property ?value }
WHERE {
  {
    SELECT ?thing WHERE {
      ?thing mtg:lastZone|mtg:owner ?any .
      FILTER NOT EXISTS { ?anything ?refersTo ?thing }
    }
  }
  ?thing ?property ?value .
}
