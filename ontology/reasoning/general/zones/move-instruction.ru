# en: An instruction sends {object} to a zone.
# fr: Une instruction envoie {object} dans une zone.
# ja: 指示により{object}が領域へ送られる。
# cites: 400.6
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:goesTo ?zone ; mtg:movedBy ?event ; mtg:arrivesUnder ?player }
WHERE {
  ?event a mtg:Move ; mtg:eventStatus mtg:happening ; mtg:object ?object ; mtg:destination ?zone .
  OPTIONAL { ?event mtg:player ?player }
}
