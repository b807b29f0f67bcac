# en: {creature} dealt combat damage to {player}, so the ability from {card} triggers, controlled by {controller}.
# fr: {creature} a infligé des blessures de combat à {player} : la capacité donnée par {card} se déclenche, sous le contrôle de {controller}.
# ja: {creature}が{player}に戦闘ダメージを与えたため、{card}による能力が誘発する。そのコントローラーは{controller}である。
# cites: 702.99a 603.2 603.3a 603.2c 113.2c 510.3a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  [] a mtg:Trigger ; mtg:triggerKind term:cipher ; mtg:triggerSource ?creature ; mtg:refersTo ?card ;
    mtg:controller ?controller ; mtg:timestamp ?now .
}
WHERE {
  ?event mtg:amountDealt ?dealt ; mtg:eventStatus mtg:happening ; mtg:inCombat true ;
    mtg:damageSource ?creature ; mtg:recipient ?player .
  ?player a mtg:Player .
  ?creature mtg:hasAbilityFrom ?card ; mtg:controller ?controller .
  ?card mtg:encodedOn ?creature .
  mtg:game mtg:clock ?now .
  # Damage that one source deals to one player at once is one event.
  FILTER (!EXISTS {
    ?same mtg:amountDealt ?more ; mtg:eventStatus mtg:happening ; mtg:inCombat true ; mtg:damageSource ?creature ; mtg:recipient ?player .
    FILTER (STR(?same) < STR(?event))
  })
}
