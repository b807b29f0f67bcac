# en: The trigger of {source} targets {target}.
# fr: La capacité déclenchée de {source} cible {target}.
# ja: {source}の誘発型能力は{target}を対象とする。
# cites: 603.3d
# edition: 2026-08-07
# stage: stack
# kind: targeted
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?announcement mtg:announces ?trigger ; mtg:legalTarget ?target .
  ?trigger mtg:target ?target ; mtg:triggerSource ?source .
}
