# en: {player} has left, so the effect {effect} no longer gives that player control.
# fr: {player} a quitté la partie : l’effet {effect} ne lui donne plus le contrôle.
# ja: {player}がゲームを離れたため、効果{effect}はもうコントロールを与えない。
# cites: 800.4a
# edition: 2026-08-07
# stage: act
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?effect mtg:givesControlTo ?player }
WHERE {
  ?player mtg:hasLeft true .
  ?effect mtg:givesControlTo ?player ; mtg:timestamp ?time .
}
