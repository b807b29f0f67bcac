# en: The Aura spell {spell} will enter attached to its target, {host}.
# fr: Le sort d’aura {spell} arrivera attaché à sa cible, {host}.
# ja: オーラ呪文{spell}は、対象の{host}につけられた状態で戦場に出る。
# cites: 303.4a 608.3c
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?spell mtg:seeksHost ?host }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
  ?spell mtg:hasType term:aura ; mtg:inZone term:stack ; mtg:target ?host .
}
