# en: Nothing that the Aura token {aura} may enchant was named as the event’s target, so it is not created after all.
# fr: Rien de ce que le jeton d’aura {aura} peut enchanter n’est nommé comme cible de l’événement : il n’est finalement pas créé.
# ja: オーラ・トークン{aura}がエンチャントできるものがイベントの対象に指定されていないため、結局それは生成されない。
# cites: 303.4g 303.4i
# edition: 2026-08-07
# stage: replace
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece mtg:currentObject ?aura . ?aura mtg:inZone term:battlefield ; mtg:seeksHost ?unsuited . ?change mtg:destination term:battlefield }
INSERT { ?aura mtg:lastZone term:battlefield }
WHERE {
  ?event a mtg:Creation ; mtg:eventStatus mtg:happening ; mtg:newPiece ?piece .
  ?piece mtg:currentObject ?aura .
  ?aura mtg:hasType term:aura .
  ?change mtg:newObject ?aura .
  OPTIONAL { ?aura mtg:seeksHost ?unsuited }
  FILTER NOT EXISTS { ?aura mtg:seeksHost ?host ; mtg:suitedBy ?host }
  FILTER NOT EXISTS { ?aura mtg:attachedTo ?anything }
}
