# en: A changeling has every creature type, and so any that a champion asks for.
# fr: Un changelin a tous les types de créature, donc celui que demande une capacité d’appui.
# ja: 多相はすべてのクリーチャー・タイプを持つため、覇権が求めるタイプも持つ。
# cites: 702.73a
# edition: 2026-08-07
# stage: layers
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?piece mtg:printedType ?type }
WHERE {
  ?piece mtg:printedAbility term:changeling .
  ?champion mtg:championsType ?type .
  FILTER (isIRI(?type))
  FILTER NOT EXISTS { ?type mtg:typeWord ?listed }
  FILTER NOT EXISTS { ?piece mtg:printedType ?type }
}
