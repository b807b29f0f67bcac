# en: {spell} has finished resolving, and is sent to its owner’s graveyard.
# fr: {spell} a fini de se résoudre et part au cimetière de son propriétaire.
# ja: {spell}は解決を終え、オーナーの墓地へ送られる。
# cites: 608.2n
# edition: 2026-08-07
# stage: finish
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?spell mtg:goesTo term:graveyard ; mtg:movedBy ?event }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
  ?spell mtg:inZone term:stack .
  FILTER NOT EXISTS { ?spell mtg:goesTo ?elsewhere }
  FILTER NOT EXISTS {
    ?spell mtg:hasType ?type .
    ?type a mtg:PermanentType .
    FILTER NOT EXISTS { ?spell mtg:hasType ?other . FILTER (?other IN (term:instant, term:sorcery)) }
  }
}
