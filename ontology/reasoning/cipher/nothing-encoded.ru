# en: No card is encoded on {creature}, so its damage triggers no cipher ability.
# fr: Aucune carte n’est cryptée sur {creature} : ses blessures ne déclenchent aucune capacité de cryptage.
# ja: {creature}に暗号化されているカードはないため、そのダメージで暗号の能力は誘発しない。
# cites: 702.99a 702.99c
# edition: 2026-08-07
# stage: trigger
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:amountDealt ?dealt ; mtg:eventStatus mtg:happening ; mtg:inCombat true ;
    mtg:damageSource ?creature ; mtg:recipient ?player .
  ?player a mtg:Player .
  FILTER NOT EXISTS { ?card mtg:encodedOn ?creature }
  # Worth saying only in a game that has cipher in it.
  FILTER EXISTS { ?piece mtg:printedAbility term:cipher }
}
