# en: A scenario may name an Aura spell’s target as it resolves.
# fr: Un scénario peut nommer la cible d’un sort d’aura à sa résolution.
# ja: シナリオでは、オーラ呪文の対象を解決時に指定してもよい。
# cites: 303.4a
# edition: 2026-08-07
# stage: prepare
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?host ; mtg:target ?host }
INSERT { ?spell mtg:target ?host }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?spell .
  ?spell mtg:hasType term:aura ; mtg:inZone term:stack .
  { ?event mtg:choice ?host } UNION { ?event mtg:target ?host . FILTER NOT EXISTS { ?event mtg:choice ?chosen } }
  FILTER NOT EXISTS { ?spell mtg:target ?other . FILTER (?other != ?host) }
}
