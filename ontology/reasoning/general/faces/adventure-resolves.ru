# en: {spell} was cast as an Adventure, so on resolving it goes to exile and not to the graveyard.
# fr: Le sort {spell} a été lancé comme aventure : en se résolvant, il va en exil et non au cimetière.
# ja: {spell}は出来事として唱えられたので、解決されると墓地ではなく追放領域へ移動する。
# cites: 715.3d
# edition: 2026-08-07
# stage: replace
# kind: replaced
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?spell mtg:goesTo term:graveyard }
INSERT { ?spell mtg:goesTo term:exile }
WHERE {
  ?face mtg:faceLayout "adventure" .
  ?spell mtg:usesFace ?face ; mtg:goesTo term:graveyard ; mtg:movedBy ?event .
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
}
