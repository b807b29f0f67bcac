# en: No such trigger ({kind}) is waiting on the stack, so nothing resolves.
# fr: Aucun déclenchement de ce genre ({kind}) n’attend sur la pile : rien ne se résout.
# ja: 該当する誘発型能力（{kind}）はスタックにないため、何も解決されない。
# cites: 608.1 603.3
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:TriggerResolution ; mtg:eventStatus mtg:proposed ; mtg:triggerKind ?kind .
  FILTER NOT EXISTS { ?event mtg:resolves ?trigger }
}
