# en: {player} chooses not to exile {target} with the trigger of {source}.
# fr: {player} choisit de ne pas exiler {target} avec la capacité de {source}.
# ja: {player}は{source}の能力で{target}を追放しないことを選ぶ。
# cites: 603.5
# edition: 2026-08-07
# stage: prepare
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?trigger mtg:target ?target }
WHERE {
  ?event mtg:declines true ; mtg:resolves ?trigger ; mtg:eventStatus mtg:proposed .
  ?trigger mtg:target ?target ; mtg:targetLimits ?limits ; mtg:triggerSource ?source ; mtg:controller ?player .
  # An ability that a scenario writes out has no limits, and may be optional.
  FILTER (EXISTS { ?limits mtg:targetIsOptional true } || NOT EXISTS { ?limits mtg:targetType ?type })
}
