# en: {target} is not a legal target now, so the trigger of {source} does nothing with it.
# fr: {target} n’est pas une cible légale à ce moment : la capacité de {source} ne l’affecte pas.
# ja: {target}はこの時点で適正な対象ではないため、{source}の能力はそれに何もしない。
# cites: 608.2b 400.7
# edition: 2026-08-07
# stage: finish
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:target ?target ; mtg:targetLimits ?limits ; mtg:triggerSource ?source .
  FILTER NOT EXISTS { ?event mtg:legalTarget ?target }
}
