# en: Control of {one} or {other} has changed, so their pair ends, even if one player now has both.
# fr: {one} ou {other} a changé de contrôleur : leur paire prend fin, même si un seul joueur a les deux.
# ja: {one}か{other}のコントロールが移ったため、同じプレイヤーが両方を得たとしても組は解消される。
# cites: 702.95e 702.95a
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?one mtg:pairedWith ?other }
WHERE {
  ?one mtg:pairedWith ?other ; mtg:controller ?player .
  FILTER (
    NOT EXISTS { ?other mtg:controller ?player }
    || EXISTS { ?event mtg:object ?one ; a mtg:ControlChange ; mtg:eventStatus mtg:happening }
  )
}
