# en: {source} is not a creature on the battlefield, so it cannot deal combat damage.
# fr: {source} n’est pas une créature sur le champ de bataille et ne peut donc pas infliger de blessures de combat.
# ja: {source}は戦場にあるクリーチャーではないため、戦闘ダメージを与えられない。
# cites: 120.2a 506.4
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:Damage ; mtg:eventStatus mtg:proposed ; mtg:inCombat true ; mtg:damageSource ?source .
  FILTER NOT EXISTS { ?source mtg:inZone term:battlefield ; mtg:hasType term:creature }
}
