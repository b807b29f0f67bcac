# en: {choice} has shroud, but choosing it does not target it.
# fr: {choice} a le linceul, mais choisir n’est pas cibler.
# ja: {choice}は被覆を持つが、選ぶことは対象に取ることではない。
# cites: 115.10a 702.18a
# edition: 2026-08-07
# stage: act
# kind: allowed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:choice ?choice ; mtg:eventStatus mtg:happening .
  ?choice mtg:hasAbility term:shroud .
}
