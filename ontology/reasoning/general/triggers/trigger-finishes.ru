# en: A trigger that has resolved leaves the stack.
# fr: Une capacité déclenchée qui s’est résolue quitte la pile.
# ja: 解決を終えた誘発型能力はスタックを離れる。
# cites: 608.2n
# edition: 2026-08-07
# stage: finish
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?trigger ?property ?value }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger ?property ?value .
}
