# en: {aura} can enter only attached to something that it may enchant. Nothing of the kind was named as the event’s target, so it ends up off the battlefield ({zone}).
# fr: {aura} ne peut arriver qu’attaché à ce qu’il peut enchanter. Rien de tel n’est nommé comme cible de l’événement : il reste hors du champ de bataille ({zone}).
# ja: {aura}はエンチャントできるものについた状態でしか戦場に出られない。イベントの対象にそのようなものが指定されていないため、戦場には出ない（{zone}）。
# cites: 303.4f 303.4g 303.4i
# edition: 2026-08-07
# stage: replace
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?aura mtg:goesTo term:battlefield ; mtg:movedBy ?event ; mtg:arrivesUnder ?named ; mtg:seeksHost ?unsuited }
INSERT { ?aura mtg:goesTo ?instead }
WHERE {
  ?aura mtg:goesTo term:battlefield ; mtg:hasType term:aura ; mtg:inZone ?origin .
  OPTIONAL { ?aura mtg:movedBy ?event }
  OPTIONAL { ?aura mtg:arrivesUnder ?named }
  OPTIONAL { ?aura mtg:seeksHost ?unsuited }
  FILTER NOT EXISTS { ?aura mtg:seeksHost ?host ; mtg:suitedBy ?host }
  BIND (IF(?origin = term:stack, term:graveyard, ?nowhere) AS ?instead)
  BIND (COALESCE(?instead, ?origin) AS ?zone)
}
