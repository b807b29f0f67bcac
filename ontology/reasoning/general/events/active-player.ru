# en: An untap step shows whose turn it is.
# fr: Une étape de dégagement indique de qui c’est le tour.
# ja: アンタップ・ステップによって、誰のターンかが分かる。
# cites: 502.1
# edition: 2026-08-07
# stage: stack
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { mtg:game mtg:activePlayer ?previous }
INSERT { mtg:game mtg:activePlayer ?player }
WHERE {
  ?event a mtg:UntapStep ; mtg:player ?player .
  OPTIONAL { mtg:game mtg:activePlayer ?previous }
  FILTER NOT EXISTS { ?event mtg:stopped true }
}
