# en: {object} would be left under the control of {player}, who is out of the game, so it is exiled.
# fr: {object} resterait sous le contrôle de {player}, qui a quitté la partie : il est donc exilé.
# ja: {object}はゲームを離れた{player}のコントロール下に残ることになるため、追放される。
# cites: 800.4a 800.4c 110.2
# edition: 2026-08-07
# stage: links
# kind: exiled
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?object mtg:goesTo term:exile }
WHERE {
  ?player mtg:hasLeft true .
  ?object mtg:controller ?player ; mtg:inZone ?zone .
}
