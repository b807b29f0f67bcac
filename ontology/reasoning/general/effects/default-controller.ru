# en: With no effect to say otherwise, {player} controls {object}.
# fr: Faute d’effet contraire, {player} contrôle {object}.
# ja: 他に効果がなければ、{player}が{object}をコントロールする。
# cites: 110.2 112.2
# edition: 2026-08-07
# stage: layers
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?object mtg:controller ?player }
WHERE {
  ?object mtg:inZone ?zone ; mtg:defaultController ?player .
  FILTER (?zone IN (term:battlefield, term:stack))
  FILTER NOT EXISTS { ?object mtg:controller ?anyone }
}
