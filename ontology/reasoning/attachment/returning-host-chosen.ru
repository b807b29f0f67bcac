# en: When a trigger puts an Aura onto the battlefield, the choice names what it enchants.
# fr: Quand une capacité déclenchée met une aura sur le champ de bataille, le choix nomme ce qu’elle enchante.
# ja: 誘発型能力がオーラを戦場に出すとき、選択はそのエンチャント先を指す。
# cites: 303.4f
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?host }
INSERT { ?event mtg:target ?host }
WHERE {
  ?aura mtg:goesTo term:battlefield ; mtg:hasType term:aura ; mtg:movedBy ?event .
  ?event mtg:choice ?host .
}
