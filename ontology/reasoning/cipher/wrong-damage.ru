# en: The ability from {card} does not trigger: this is not combat damage dealt to a player.
# fr: La capacité donnée par {card} ne se déclenche pas : il ne s’agit pas de blessures de combat infligées à un joueur.
# ja: プレイヤーへの戦闘ダメージではないため、{card}による能力は誘発しない。
# cites: 702.99a 120.2a 120.2b
# edition: 2026-08-07
# stage: trigger
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:amountDealt ?dealt ; mtg:eventStatus mtg:happening ; mtg:damageSource ?creature .
  ?card mtg:encodedOn ?creature .
  FILTER NOT EXISTS { ?event mtg:inCombat true ; mtg:recipient ?player . ?player a mtg:Player }
}
