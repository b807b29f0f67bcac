# en: {card} is in exile until {source} leaves the battlefield.
# fr: {card} est en exil jusqu’à ce que {source} quitte le champ de bataille.
# ja: {card}は{source}が戦場を離れるまで追放されている。
# cites: 610.3
# edition: 2026-08-07
# stage: move
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?old mtg:linksAs mtg:exiledUntil ; mtg:linksTo ?source }
INSERT { ?card mtg:exiledUntil ?source ; mtg:exiledFrom ?zone }
WHERE {
  ?old mtg:linksAs mtg:exiledUntil ; mtg:linksTo ?source .
  ?change mtg:object ?old ; mtg:origin ?zone ; mtg:destination term:exile ; mtg:newObject ?card .
}
