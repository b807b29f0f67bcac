# en: {creature} has left the battlefield, so {card} is no longer encoded on it, even if it comes back.
# fr: {creature} a quitté le champ de bataille : la carte {card} n’est plus cryptée dessus, même en cas de retour.
# ja: {creature}が戦場を離れたため、{card}は暗号化された状態ではなくなる。戦場に戻っても元には戻らない。
# cites: 702.99c 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:encodedOn ?creature . ?creature mtg:hasAbilityFrom ?card }
WHERE {
  ?card mtg:encodedOn ?creature .
  FILTER NOT EXISTS { ?creature mtg:inZone term:battlefield }
}
