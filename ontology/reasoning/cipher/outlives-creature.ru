# en: {creature} has left the battlefield, but its trigger still resolves, and still finds {card} in exile.
# fr: {creature} a quitté le champ de bataille, mais sa capacité se résout quand même et retrouve {card} en exil.
# ja: {creature}は戦場を離れたが、その能力は解決され、追放領域の{card}を参照できる。
# cites: 113.7a 608.2h
# edition: 2026-08-07
# stage: act
# kind: allowed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind term:cipher ; mtg:triggerSource ?creature ; mtg:refersTo ?card .
  ?card mtg:inZone term:exile .
  FILTER NOT EXISTS { ?creature mtg:inZone term:battlefield }
}
