# en: No control effect is left on {object}, so it goes back from {previous} to {player}.
# fr: Il ne reste aucun effet de contrôle sur {object}, qui repasse de {previous} à {player}.
# ja: {object}にコントロール変更効果は残っていないため、コントロールは{previous}から{player}に戻る。
# cites: 110.2 613.1b
# edition: 2026-08-07
# stage: layers
# kind: control
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:controller ?previous }
INSERT { ?object mtg:controller ?player . [] a mtg:ControlChange ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?object mtg:controller ?previous ; mtg:defaultController ?player ; mtg:inZone ?zone .
  mtg:game mtg:clock ?now .
  FILTER (?player != ?previous)
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:givesControlTo ?anyone }
}
