# en: The effect {effect} starts to apply to {object}.
# fr: L’effet {effect} commence à s’appliquer à {object}.
# ja: 効果{effect}が{object}に適用され始める。
# cites: 611.2a 613.7b
# edition: 2026-08-07
# stage: act
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT {
  ?effect mtg:affects ?object ; mtg:timestamp ?now ; mtg:givesControlTo ?player ;
    mtg:addsType ?added ; mtg:removesType ?removed ; mtg:removesAbilities ?silences .
}
WHERE {
  ?event a mtg:EffectStart ; mtg:eventStatus mtg:happening ; mtg:effect ?effect ; mtg:object ?object .
  mtg:game mtg:clock ?now .
  OPTIONAL { ?event mtg:givesControlTo ?player }
  OPTIONAL { ?event mtg:addsType ?added }
  OPTIONAL { ?event mtg:removesType ?removed }
  OPTIONAL { ?event mtg:removesAbilities ?silences }
}
