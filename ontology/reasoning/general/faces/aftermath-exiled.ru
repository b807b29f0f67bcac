# en: {spell} is a half with aftermath, so it leaves the stack for exile, whatever its destination ({zone}).
# fr: Le sort {spell} est une moitié avec la répercussion : il quitte la pile pour l’exil, quelle que soit sa destination ({zone}).
# ja: {spell}は余波を持つ半分なので、スタックを離れるとき{zone}の代わりに追放される。
# cites: 702.127a
# edition: 2026-08-07
# stage: replace
# kind: replaced
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?spell mtg:goesTo ?zone }
INSERT { ?spell mtg:goesTo term:exile }
WHERE {
  ?face mtg:faceLayout "split" ; mtg:printedAbility term:aftermath .
  ?spell mtg:usesFace ?face ; mtg:inZone term:stack ; mtg:goesTo ?zone .
  FILTER (?zone != term:exile)
}
