# en: The trigger of {source} is left with no legal target or choice, so it exiles nothing.
# fr: La capacité de {source} se retrouve sans cible ni choix légal : elle n’exile rien.
# ja: {source}の能力には適正な対象も選択も残っていないため、何も追放しない。
# cites: 603.3d 608.2d
# edition: 2026-08-07
# stage: finish
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:targetLimits ?limits ; mtg:triggerSource ?source .
  FILTER NOT EXISTS { ?trigger mtg:target ?target }
}
