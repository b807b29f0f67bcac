# en: A champion ability with no type given asks for a creature.
# fr: Une capacité d’appui sans type précisé demande une créature.
# ja: タイプの指定がない覇権は、クリーチャーを求める。
# cites: 702.72a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?piece mtg:championsType term:creature }
WHERE {
  ?piece mtg:printedAbility term:champion .
  FILTER NOT EXISTS { ?piece mtg:championsType ?type }
}
