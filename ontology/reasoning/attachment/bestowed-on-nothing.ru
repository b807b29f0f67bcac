# en: Without {target}, {spell} stops being bestowed, and resolves as a creature spell.
# fr: Sans {target}, {spell} perd l’effet de la grâce et se résout comme un sort de créature.
# ja: {target}が不適正なため、{spell}は授与された状態でなくなり、クリーチャー呪文として解決される。
# cites: 702.103e
# edition: 2026-08-07
# stage: prepare
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:illegalTarget ?target . ?spell mtg:target ?target ; mtg:hasType term:aura . ?effect ?property ?value }
INSERT { ?spell mtg:hasType term:creature }
WHERE {
  ?event mtg:illegalTarget ?target ; mtg:object ?spell .
  ?effect a mtg:BestowEffect ; mtg:affects ?spell ; ?property ?value .
}
