# en: No card was haunting {creature} when it died, so no haunting card triggers.
# fr: Aucune carte ne hantait {creature} à sa mort : aucune ne se déclenche à ce titre.
# ja: {creature}の死亡時に憑依しているカードはなかったため、それによる誘発はない。
# cites: 702.55b 400.7
# edition: 2026-08-07
# stage: stack
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change mtg:origin term:battlefield ; mtg:destination term:graveyard ; mtg:object ?creature .
  ?creature mtg:hasType term:creature .
  FILTER NOT EXISTS { ?trigger mtg:refersTo ?creature ; mtg:triggerKind mtg:hauntedDied }
  # Worth saying only if another card has haunt.
  FILTER EXISTS { ?piece mtg:printedAbility term:haunt . FILTER NOT EXISTS { ?creature mtg:representedBy ?piece } }
}
