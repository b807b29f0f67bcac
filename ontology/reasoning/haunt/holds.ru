# en: {card} still haunts {creature}: control, types, abilities and phasing do not matter.
# fr: {card} hante toujours {creature} : le contrôle, les types, les capacités et le déphasage n’y changent rien.
# ja: {card}は{creature}に憑依したままである。コントロール、タイプ、能力、フェイジングは関係しない。
# cites: 702.55b
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?card mtg:haunts ?creature .
  ?event mtg:object ?creature ; mtg:eventStatus mtg:happening .
  ?creature mtg:inZone term:battlefield .
  VALUES ?class { mtg:EffectStart mtg:PhasingOut }
  ?event a ?class .
}
