# en: {spell} was cast as an Omen, so on resolving it goes to the library and not to the graveyard.
# fr: Le sort {spell} a été lancé comme présage : en se résolvant, il va dans la bibliothèque et non au cimetière.
# ja: {spell}は前兆として唱えられたので、解決されると墓地ではなくライブラリーへ移動する。
# cites: 720.3d
# edition: 2026-08-07
# stage: replace
# kind: replaced
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?spell mtg:goesTo term:graveyard }
INSERT { ?spell mtg:goesTo term:library }
WHERE {
  ?face mtg:faceLayout "omen" .
  ?spell mtg:usesFace ?face ; mtg:goesTo term:graveyard ; mtg:movedBy ?event .
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
}
