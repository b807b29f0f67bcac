# en: {card} stays encoded on {creature}, whoever controls it.
# fr: La carte {card} reste cryptée sur {creature}, quel que soit son contrôleur.
# ja: コントローラーが変わっても、{card}は{creature}に暗号化されたままである。
# cites: 702.99c
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event a mtg:ControlChange ; mtg:eventStatus mtg:happening ; mtg:object ?creature .
  ?card mtg:encodedOn ?creature .
}
