# en: {card} is now exiled with {source}, and with no other object.
# fr: {card} est désormais exilé par {source}, et par aucun autre objet.
# ja: {card}は、他のどのオブジェクトでもなく{source}によって追放されている。
# cites: 607.1 607.2a 406.6
# edition: 2026-08-07
# stage: move
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?old mtg:linksAs mtg:exiledWith ; mtg:linksTo ?source }
INSERT { ?card mtg:exiledWith ?source ; mtg:exiledFrom ?zone }
WHERE {
  ?old mtg:linksAs mtg:exiledWith ; mtg:linksTo ?source .
  ?change mtg:object ?old ; mtg:origin ?zone ; mtg:destination term:exile ; mtg:newObject ?card .
}
