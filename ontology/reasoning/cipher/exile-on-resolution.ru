# en: As the last step of {spell}, {player} chooses {creature} and exiles the card; it never reaches the graveyard.
# fr: À la fin de {spell}, {player} choisit {creature} et exile la carte, qui ne passe jamais par le cimetière.
# ja: {spell}の最後の指示として、{player}は{creature}を選んでそのカードを追放する。墓地には置かれない。
# cites: 702.99a 608.2c
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?creature }
INSERT { ?spell mtg:goesTo term:exile ; mtg:movedBy ?event . ?event mtg:encodesOn ?creature }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell ; mtg:choice ?creature .
  ?spell mtg:inZone term:stack ; mtg:hasAbility term:cipher ; mtg:controller ?player ; mtg:representedBy ?piece .
  ?piece a mtg:PhysicalCard .
  ?creature mtg:inZone term:battlefield ; mtg:hasType term:creature ; mtg:controller ?player .
  FILTER NOT EXISTS { ?creature mtg:phasedOut ?how }
}
