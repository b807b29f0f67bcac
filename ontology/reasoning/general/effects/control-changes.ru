# en: {player} takes control of {object} from {previous}: the latest control effect wins.
# fr: {player} prend à {previous} le contrôle de {object} : l’effet de contrôle le plus récent l’emporte.
# ja: 最も新しいコントロール変更効果により、{object}のコントロールは{previous}から{player}に移る。
# cites: 613.1b 613.7
# edition: 2026-08-07
# stage: layers
# kind: control
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:controller ?previous }
INSERT { ?object mtg:controller ?player . [] a mtg:ControlChange ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?effect mtg:givesControlTo ?player ; mtg:affects ?object ; mtg:timestamp ?time .
  ?object mtg:inZone ?zone ; mtg:controller ?previous .
  mtg:game mtg:clock ?now .
  FILTER (?player != ?previous)
  FILTER NOT EXISTS {
    ?later mtg:affects ?object ; mtg:givesControlTo ?anyone ; mtg:timestamp ?laterTime .
    FILTER (?laterTime > ?time || (?laterTime = ?time && STR(?later) > STR(?effect)))
  }
}
