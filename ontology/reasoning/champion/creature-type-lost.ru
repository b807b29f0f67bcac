# en: What stops being a creature loses the creature types that a champion asks for.
# fr: Ce qui cesse d’être une créature perd les types de créature que demande un appui.
# ja: クリーチャーでなくなったものは、覇権が求めるクリーチャー・タイプを失う。
# cites: 205.1a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?effect mtg:removesType ?subtype }
WHERE {
  ?effect mtg:removesType term:creature ; mtg:affects ?object .
  ?champion mtg:championsType ?subtype .
  FILTER (isIRI(?subtype))
  FILTER NOT EXISTS { ?subtype mtg:typeWord ?listed }
  FILTER NOT EXISTS { ?object mtg:hasType term:kindred }
}
