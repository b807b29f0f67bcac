# en: A later effect removes the trigger that {card} gives {creature}; the card stays encoded.
# fr: Un effet plus récent retire à {creature} la capacité que lui donne {card} ; la carte reste cryptée.
# ja: より新しい効果により、{creature}は{card}が与える能力を失う。カードは暗号化されたままである。
# cites: 613.1f 613.7 702.99c 113.10c 613.7a
# edition: 2026-08-07
# stage: layers
# kind: ability
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?creature mtg:hasAbilityFrom ?card }
WHERE {
  ?effect mtg:removesAbilities true ; mtg:affects ?creature ; mtg:timestamp ?laterTime .
  ?card mtg:encodedOn ?creature ; mtg:timestamp ?time .
  ?creature mtg:hasAbilityFrom ?card .
  FILTER (?laterTime > ?time)
}
