# en: {source} deals {dealt} damage to {recipient}.
# fr: {source} inflige des blessures ({dealt}) à {recipient}.
# ja: {source}は{recipient}に{dealt}点のダメージを与える。
# cites: 120.1
# edition: 2026-08-07
# stage: act
# kind: damage
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:amountDealt ?dealt }
WHERE {
  ?event a mtg:Damage ; mtg:eventStatus mtg:happening ; mtg:damageSource ?source ; mtg:recipient ?recipient .
  OPTIONAL { ?event mtg:amount ?amount }
  OPTIONAL { ?event mtg:amountPrevented ?prevented }
  BIND (COALESCE(?amount, 1) - COALESCE(?prevented, 0) AS ?dealt)
  FILTER (?dealt > 0)
}
