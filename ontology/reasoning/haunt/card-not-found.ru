# en: {card} has left the graveyard, so the haunt trigger cannot find it, and it haunts nothing.
# fr: {card} a quitté le cimetière : la hantise ne retrouve pas la carte, qui ne hante rien.
# ja: {card}は墓地を離れたため、憑依はそれを見つけられず、何にも憑依しない。
# cites: 603.6c 400.7e 702.55b
# edition: 2026-08-07
# stage: act
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind term:haunt ; mtg:refersTo ?card .
  FILTER NOT EXISTS { ?card mtg:inZone term:graveyard }
}
