# en: {object} is attached to nothing, so bestow or reconfigure no longer keeps it from being a creature.
# fr: {object} n’est attaché à rien : la grâce ou la reconfiguration ne l’empêche plus d’être une créature.
# ja: {object}は何にもついていないため、授与や換装によってクリーチャーでなくなる効果は終わる。
# cites: 702.103f 702.151b
# edition: 2026-08-07
# stage: links
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?effect ?property ?value }
WHERE {
  ?effect mtg:untilUnattached true ; mtg:affects ?object ; ?property ?value .
  ?object mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?object mtg:attachedTo|mtg:phasedOut ?anything }
}
