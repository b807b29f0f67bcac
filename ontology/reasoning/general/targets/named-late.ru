# en: A scenario may name a trigger’s target as it resolves.
# fr: Un scénario peut nommer la cible d’une capacité à sa résolution.
# ja: シナリオでは、誘発型能力の対象を解決時に指定してもよい。
# cites: 603.3d
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?event mtg:choice ?named ; mtg:target ?named }
INSERT { ?trigger mtg:target ?target }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:targetLimits ?limits .
  { ?event mtg:choice ?named } UNION { ?event mtg:target ?named }
  # To name the target again changes nothing, even if its card has moved since.
  OPTIONAL { ?trigger mtg:target ?earlier . ?earlier mtg:representedBy ?piece . ?named mtg:representedBy? ?piece }
  BIND (COALESCE(?earlier, ?named) AS ?target)
  FILTER (BOUND(?earlier) || NOT EXISTS { ?trigger mtg:target ?other })
}
