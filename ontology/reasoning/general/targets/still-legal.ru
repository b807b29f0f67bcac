# en: {target} is a legal target as the trigger of {source} resolves.
# fr: {target} est une cible légale à la résolution de la capacité de {source}.
# ja: {source}の能力の解決時に、{target}は適正な対象である。
# cites: 608.2b
# edition: 2026-08-07
# stage: act
# kind: allowed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:legalTarget ?target .
  ?trigger mtg:target ?target ; mtg:triggerSource ?source .
}
