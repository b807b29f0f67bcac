# en: The event that creates an Aura token names what it enchants.
# fr: L’événement qui crée un jeton d’aura nomme ce qu’il enchante.
# ja: オーラ・トークンを生成するイベントは、エンチャント先を指定する。
# cites: 303.4f
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:target ?host }
INSERT { ?aura mtg:seeksHost ?host }
WHERE {
  ?event a mtg:Creation ; mtg:eventStatus mtg:happening ; mtg:newPiece ?piece ; mtg:target ?host .
  ?piece mtg:currentObject ?aura .
  ?aura mtg:hasType term:aura .
}
