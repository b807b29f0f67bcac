# en: Phasing in or changing controller is not entering, so {creature} triggers no soulbond, and no old pair comes back.
# fr: Revenir en phase ou changer de contrôleur n’est pas arriver : {creature} ne déclenche aucune association, et aucune paire ne se reforme.
# ja: フェイズ・インやコントロールの変更は戦場に出ることではないため、{creature}で結魂は誘発せず、以前の組も戻らない。
# cites: 702.95a 702.26d
# edition: 2026-08-07
# stage: links
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  VALUES ?class { mtg:PhasingIn mtg:ControlChange }
  ?event a ?class ; mtg:eventStatus mtg:happening ; mtg:object ?creature .
  ?creature mtg:hasType term:creature .
  FILTER EXISTS { ?source mtg:hasAbility term:soulbond ; mtg:inZone term:battlefield }
}
