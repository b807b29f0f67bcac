# en: The effect {effect} ends.
# fr: L’effet {effect} prend fin.
# ja: 効果{effect}は終了する。
# cites: 611.2a
# edition: 2026-08-07
# stage: act
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?effect ?property ?value }
WHERE {
  ?event a mtg:EffectEnd ; mtg:eventStatus mtg:happening ; mtg:effect ?effect .
  OPTIONAL { ?effect ?property ?value }
}
