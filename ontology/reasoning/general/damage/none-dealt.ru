# en: No damage from {source} reaches {recipient}, so nothing triggers on it.
# fr: Aucune blessure de {source} n’atteint {recipient} : rien ne se déclenche.
# ja: {source}から{recipient}へのダメージは与えられないため、何も誘発しない。
# cites: 120.8 615.6 603.2g 510.1a
# edition: 2026-08-07
# stage: finish
# kind: no-damage
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event a mtg:Damage ; mtg:eventStatus mtg:happening ; mtg:damageSource ?source ; mtg:recipient ?recipient .
  FILTER NOT EXISTS { ?event mtg:amountDealt ?dealt }
}
