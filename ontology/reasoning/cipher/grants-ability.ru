# en: {creature} has the combat damage trigger that {card} gives it.
# fr: {creature} a la capacité déclenchée par les blessures de combat que lui donne {card}.
# ja: {creature}は、{card}が与える戦闘ダメージの誘発型能力を持つ。
# cites: 702.99a 613.7a 613.7d
# edition: 2026-08-07
# stage: layers
# kind: granted
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?creature mtg:hasAbilityFrom ?card }
WHERE {
  ?card mtg:encodedOn ?creature ; mtg:inZone term:exile ; mtg:timestamp ?time .
  ?creature mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?creature mtg:hasAbilityFrom ?card }
  FILTER NOT EXISTS {
    ?effect mtg:affects ?creature ; mtg:removesAbilities true ; mtg:timestamp ?laterTime .
    FILTER (?laterTime > ?time)
  }
}
