# en: {object} is not on the stack ({zone}), so it cannot resolve.
# fr: {object} n’est pas sur la pile ({zone}) et ne peut donc pas se résoudre.
# ja: {object}はスタックではなく{zone}にあるため、解決できない。
# cites: 608.1
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?object .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:stack)
}
