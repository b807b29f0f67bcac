# en: The trigger of {source} has no possible target, so it is removed from the stack.
# fr: La capacité de {source} n’a aucune cible possible : elle est retirée de la pile.
# ja: {source}の能力は対象を選べないため、スタックから取り除かれる。
# cites: 603.3d
# edition: 2026-08-07
# stage: stack
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?trigger ?property ?value }
WHERE {
  ?announcement mtg:announces ?trigger .
  FILTER NOT EXISTS { ?announcement mtg:legalTarget ?target }
  # A card in a hand is chosen on resolution, not targeted.
  FILTER NOT EXISTS { ?trigger mtg:targetLimits/mtg:targetZone term:hand }
  ?trigger mtg:triggerSource ?source ; ?property ?value .
}
