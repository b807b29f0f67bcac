# en: The return ability of {source} brings back {card} ({zone}), for its owner.
# fr: La capacité de renvoi de {source} ramène {card} ({zone}), pour son propriétaire.
# ja: {source}の能力は{card}をオーナーのもと（{zone}）に戻す。
# cites: 607.2a 400.7
# edition: 2026-08-07
# stage: act
# kind: returned
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?card mtg:goesTo ?zone ; mtg:movedBy ?event }
WHERE {
  ?card mtg:wasExiledWith ?source ; mtg:inZone term:exile .
  ?trigger mtg:triggerSource ?source ; mtg:triggerKind mtg:returnTrigger .
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  OPTIONAL { ?card mtg:exiledFrom ?origin . FILTER (?origin = term:hand) }
  BIND (COALESCE(?origin, term:battlefield) AS ?zone)
}
