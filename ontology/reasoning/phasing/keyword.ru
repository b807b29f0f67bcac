# en: {object} has phasing, so the untap step of {player} phases it out.
# fr: {object} a le déphasage : l’étape de dégagement de {player} le fait passer hors phase.
# ja: {object}はフェイジングを持つため、{player}のアンタップ・ステップにフェイズ・アウトする。
# cites: 702.26a 502.1
# edition: 2026-08-07
# stage: act
# kind: phased-out
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { [] a mtg:PhasingOut ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?event a mtg:UntapStep ; mtg:eventStatus mtg:happening ; mtg:player ?player .
  ?object mtg:hasAbility term:phasing ; mtg:controller ?player ; mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
  FILTER NOT EXISTS { ?back mtg:object ?object ; a mtg:PhasingIn ; mtg:eventStatus mtg:happening }
}
