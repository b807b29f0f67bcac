# en: {object} is on {previous} before the instruction.
# fr: {object} est sur {previous} avant l’instruction.
# ja: 指示の前、{object}は{previous}についている。
# cites: 701.3a
# edition: 2026-08-07
# stage: prepare
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:previousHost ?previous }
WHERE {
  ?event a mtg:Attachment ; mtg:eventStatus mtg:proposed ; mtg:object ?object .
  ?object mtg:attachedTo ?previous .
}
