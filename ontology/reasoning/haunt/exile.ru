# en: The haunt trigger finds {card} in the graveyard, and exiles it to haunt {creature}.
# fr: La hantise retrouve {card} au cimetière et l’exile pour hanter {creature}.
# ja: 憑依は墓地の{card}を見つけ、{creature}に憑依した状態で追放する。
# cites: 702.55a 400.7e
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?card mtg:goesTo term:exile ; mtg:movedBy ?event ; mtg:linksAs mtg:haunts ; mtg:linksTo ?creature }
WHERE {
  ?event mtg:legalTarget ?creature ; mtg:resolves ?trigger .
  ?trigger mtg:triggerKind term:haunt ; mtg:refersTo ?card .
  ?card mtg:inZone term:graveyard .
  FILTER NOT EXISTS { ?event mtg:legalTarget ?other . FILTER (?other != ?creature) }
}
