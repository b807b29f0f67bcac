# en: {source} is phased out, so none of its leaves-the-battlefield abilities triggers.
# fr: {source} est hors phase : aucune de ses capacités de départ du champ de bataille ne se déclenche.
# ja: {source}はフェイズ・アウトしているため、戦場を離れたときの能力は誘発しない。
# cites: 702.26d 702.26k
# edition: 2026-08-07
# stage: links
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?source mtg:phasedOut ?how ; mtg:hasAbility ?ability .
  ?event mtg:object ?source ; mtg:eventStatus mtg:happening .
  FILTER (?ability IN (term:haunt, term:champion, term:linked-exile-return))
}
