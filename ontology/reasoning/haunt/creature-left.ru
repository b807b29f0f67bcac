# en: {creature} has left the battlefield, so {card} no longer haunts it, even if it comes back.
# fr: {creature} a quitté le champ de bataille : {card} ne le hante plus, même s’il revient.
# ja: {creature}が戦場を離れたため、戻ってきても{card}はもう憑依していない。
# cites: 702.55b 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:haunts ?creature }
WHERE {
  ?card mtg:haunts ?creature .
  FILTER NOT EXISTS { ?creature mtg:inZone term:battlefield }
}
