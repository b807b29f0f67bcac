# en: {spell} was cast in a way that exiles it when it leaves the stack, whatever its destination ({zone}).
# fr: Vu la façon dont le sort {spell} a été lancé, il est exilé en quittant la pile, quelle que soit sa destination ({zone}).
# ja: {spell}は唱えられた方法により、スタックを離れるとき{zone}の代わりに追放される。
# cites: 702.34a
# edition: 2026-08-07
# stage: replace
# kind: replaced
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?spell mtg:goesTo ?zone }
INSERT { ?spell mtg:goesTo term:exile }
WHERE {
  ?spell mtg:exileInstead true ; mtg:inZone term:stack ; mtg:goesTo ?zone .
  FILTER (?zone != term:exile)
}
