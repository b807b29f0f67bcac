# en: The soulbond of {source} does not trigger: {player} does not control both it and another unpaired creature.
# fr: L’association d’âmes de {source} ne se déclenche pas : {player} ne contrôle pas à la fois cette créature et une autre non associée.
# ja: {player}は{source}と、組になっていない他のクリーチャーの両方をコントロールしてはいないため、結魂は誘発しない。
# cites: 702.95a 603.4
# edition: 2026-08-07
# stage: stack
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change mtg:destination term:battlefield ; mtg:newObject ?source .
  ?source mtg:hasAbility term:soulbond ; mtg:controller ?player .
  FILTER NOT EXISTS { ?change mtg:causesTrigger ?trigger . ?trigger mtg:triggerSource ?source ; mtg:triggerKind term:soulbond }
}
