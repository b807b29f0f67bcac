# en: {player} has an untap step, in which permanents phase in and out.
# fr: {player} a son étape de dégagement, où des permanents passent en phase et hors phase.
# ja: {player}のアンタップ・ステップであり、パーマネントのフェイズ・インとフェイズ・アウトが行われる。
# cites: 502.1
# edition: 2026-08-07
# stage: act
# kind: untap
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event a mtg:UntapStep ; mtg:eventStatus mtg:happening ; mtg:player ?player .
}
