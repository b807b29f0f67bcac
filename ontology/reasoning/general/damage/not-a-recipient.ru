# en: {recipient} is no creature, planeswalker or battle on the battlefield, so it cannot be dealt damage.
# fr: {recipient} n’est ni une créature, ni un planeswalker, ni une bataille sur le champ de bataille, et ne peut pas subir de blessures.
# ja: {recipient}は戦場にあるクリーチャーでもプレインズウォーカーでもバトルでもないため、ダメージを受けない。
# cites: 120.1
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:Damage ; mtg:eventStatus mtg:proposed ; mtg:recipient ?recipient .
  FILTER NOT EXISTS { ?recipient a mtg:Player }
  FILTER NOT EXISTS {
    ?recipient mtg:inZone term:battlefield ; mtg:hasType ?type .
    FILTER (?type IN (term:creature, term:planeswalker, term:battle))
  }
}
