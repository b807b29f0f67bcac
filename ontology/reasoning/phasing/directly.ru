# en: {object} phases out directly, under the control of {player}. It is treated as absent, but changes no zone.
# fr: {object} passe hors phase directement, sous le contrôle de {player}. Il est traité comme absent, sans changer de zone.
# ja: {object}は{player}のコントロール下で直接フェイズ・アウトする。存在しないものとして扱うが、領域は移動しない。
# cites: 702.26b 702.26d
# edition: 2026-08-07
# stage: act
# kind: phased-out
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:phasedOut "direct" ; mtg:phasedOutUnder ?player }
WHERE {
  ?event a mtg:PhasingOut ; mtg:eventStatus mtg:happening ; mtg:object ?object .
  ?object mtg:controller ?player .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
  FILTER NOT EXISTS {
    ?object mtg:attachedTo+ ?host .
    ?other mtg:object ?host ; a mtg:PhasingOut ; mtg:eventStatus mtg:happening .
    FILTER NOT EXISTS { ?host mtg:attachedTo+ ?object }
  }
}
