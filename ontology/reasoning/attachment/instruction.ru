# en: An instruction tries to attach {object} to {host}.
# fr: Une instruction tente d’attacher {object} à {host}.
# ja: 指示により{object}を{host}につけようとする。
# cites: 701.3a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?event mtg:recipient ?host }
INSERT { ?object mtg:seeksHost ?host }
WHERE {
  ?event a mtg:Attachment ; mtg:eventStatus mtg:happening ; mtg:object ?object ; mtg:recipient ?host .
}
