# en: {object} loses an ability: {ability}.
# fr: {object} perd une capacité : {ability}.
# ja: {object}は能力「{ability}」を失う。
# cites: 613.1f
# edition: 2026-08-07
# stage: layers
# kind: ability
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:hasAbility ?ability }
WHERE {
  ?effect mtg:removesAbilities true ; mtg:affects ?object .
  ?object mtg:hasAbility ?ability ; mtg:inZone ?zone .
}
