# en: {source} does not trigger for {creature}: it is paired, phased out, without soulbond, no creature, or another player’s.
# fr: {source} ne se déclenche pas pour {creature} : il est déjà associé, hors phase, sans la capacité, non-créature ou à un autre joueur.
# ja: {source}は、組になっている、フェイズ・アウトしている、結魂がない、クリーチャーでない、コントローラーが異なる、のいずれかのため、{creature}では誘発しない。
# cites: 702.95a 603.4
# edition: 2026-08-07
# stage: stack
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change mtg:destination term:battlefield ; mtg:newObject ?creature .
  ?creature mtg:hasType term:creature .
  ?face mtg:printedAbility term:soulbond .
  ?source mtg:usesFace ?face .
  ?piece mtg:currentObject ?source .
  ?source mtg:inZone term:battlefield .
  FILTER (?source != ?creature)
  FILTER NOT EXISTS { ?change mtg:causesTrigger ?trigger . ?trigger mtg:triggerSource ?source ; mtg:triggerKind term:soulbond }
}
