# en: {spell} resolves, and becomes a permanent under the control of {player}.
# fr: {spell} se résout et devient un permanent sous le contrôle de {player}.
# ja: {spell}は解決され、{player}のコントロール下でパーマネントになる。
# cites: 608.3a
# edition: 2026-08-07
# stage: finish
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?spell mtg:goesTo term:battlefield ; mtg:movedBy ?event ; mtg:arrivesUnder ?caster }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
  ?spell mtg:inZone term:stack ; mtg:controller ?player ; mtg:defaultController ?caster .
  FILTER NOT EXISTS { ?spell mtg:goesTo ?elsewhere }
  FILTER EXISTS { ?spell mtg:hasType ?type . ?type a mtg:PermanentType }
  FILTER NOT EXISTS { ?spell mtg:hasType ?other . FILTER (?other IN (term:instant, term:sorcery)) }
}
