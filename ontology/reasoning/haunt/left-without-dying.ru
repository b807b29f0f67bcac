# en: {creature} left the battlefield without dying, so the ability of {card} does not trigger.
# fr: {creature} a quitté le champ de bataille sans mourir : la capacité de {card} ne se déclenche pas.
# ja: {creature}は死亡せずに戦場を離れたため、{card}の能力は誘発しない。
# cites: 700.4 702.55b
# edition: 2026-08-07
# stage: trigger
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?card mtg:haunts ?creature .
  ?change mtg:object ?creature ; mtg:origin term:battlefield ; mtg:eventStatus mtg:happening .
  FILTER NOT EXISTS { ?change mtg:destination term:graveyard }
}
