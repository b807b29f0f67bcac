# en: {card} is still encoded, but {creature} has lost the ability that it gives, so nothing triggers.
# fr: {card} est toujours cryptée, mais {creature} a perdu la capacité qu’elle donne : rien ne se déclenche.
# ja: {card}は暗号化されたままだが、{creature}は与えられた能力を失っているため、誘発しない。
# cites: 613.1f 702.99a
# edition: 2026-08-07
# stage: trigger
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:amountDealt ?dealt ; mtg:eventStatus mtg:happening ; mtg:inCombat true ; mtg:damageSource ?creature .
  ?card mtg:encodedOn ?creature .
  FILTER NOT EXISTS { ?creature mtg:hasAbilityFrom ?card }
}
