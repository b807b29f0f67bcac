# en: If no trigger of an event takes a target, the event’s target is the choice that its trigger will offer.
# fr: Si aucune capacité déclenchée par un événement ne cible, la cible de l’événement est le choix qu’elle offrira.
# ja: イベントで誘発した能力がどれも対象を取らないなら、イベントの対象はその能力での選択とみなす。
# cites: 115.10a
# edition: 2026-08-07
# stage: stack
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?trigger mtg:target ?named }
WHERE {
  ?event mtg:target ?named .
  ?change mtg:causedBy ?event ; mtg:causesTrigger ?trigger .
  ?trigger mtg:offersChoice true .
  FILTER NOT EXISTS { ?any mtg:causesTrigger/mtg:targetLimits ?limits }
}
