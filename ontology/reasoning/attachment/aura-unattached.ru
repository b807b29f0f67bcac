# en: The Aura {aura} is attached to nothing, so it is put into its owner’s graveyard.
# fr: L’aura {aura} n’est attachée à rien : elle est mise dans le cimetière de son propriétaire.
# ja: オーラ{aura}は何にもついていないため、オーナーの墓地に置かれる。
# cites: 704.5m 303.4c
# edition: 2026-08-07
# stage: state-based
# kind: destroyed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?aura mtg:goesTo term:graveyard }
WHERE {
  ?aura mtg:hasType term:aura ; mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?aura mtg:attachedTo|mtg:phasedOut ?anything }
}
