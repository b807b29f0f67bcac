# en: {target} has {ability}, so it is an illegal target for {spell}, which {player} controls.
# fr: {target} a une capacité ({ability}) qui en fait une cible illégale pour {spell}, que contrôle {player}.
# ja: {target}は{ability}を持つため、{player}がコントロールする{spell}の対象として不適正である。
# cites: 702.18a 702.11b 608.2b
# edition: 2026-08-07
# stage: prepare
# kind: illegal-target
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:illegalTarget ?target }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?spell .
  ?spell mtg:target ?target ; mtg:controller ?player .
  ?target mtg:inZone term:battlefield ; mtg:controller ?holder ; mtg:hasAbility ?ability .
  ?ability mtg:barsTargeting ?side .
  FILTER (?side = IF(?holder = ?player, "own", "opposing"))
}
