# en: No return ability of {source} is waiting, so nothing will bring {card} back from exile.
# fr: Aucune capacité de renvoi de {source} n’attend : rien ne ramènera {card} de l’exil.
# ja: {source}の戻す能力はスタックにないため、{card}は追放されたままになる。
# cites: 607.2a 603.3
# edition: 2026-08-07
# stage: stack
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:wasExiledWith ?source }
WHERE {
  ?card mtg:wasExiledWith ?source ; mtg:inZone term:exile .
  FILTER NOT EXISTS { ?trigger mtg:triggerSource ?source ; mtg:triggerKind mtg:returnTrigger }
}
