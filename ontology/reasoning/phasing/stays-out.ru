# en: {object} stays phased out: neither it nor its host phased out directly under the control of {player}.
# fr: {object} reste hors phase : ni lui ni son porteur n’est passé hors phase directement sous le contrôle de {player}.
# ja: {object}もそのついている先も{player}のコントロール下で直接フェイズ・アウトしたのではないため、フェイズ・アウトしたままである。
# cites: 502.1 702.26a 702.26g
# edition: 2026-08-07
# stage: finish
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event a mtg:UntapStep ; mtg:eventStatus mtg:happening ; mtg:player ?player .
  ?object mtg:phasedOut ?how ; mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?out mtg:object ?object ; a mtg:PhasingOut ; mtg:eventStatus mtg:happening }
}
