# en: {aura} enters, to be attached to {host}.
# fr: {aura} arrive pour être attaché à {host}.
# ja: {aura}は{host}につくものとして戦場に出る。
# cites: 303.4
# edition: 2026-08-07
# stage: move
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?old mtg:seeksHost ?host }
INSERT { ?aura mtg:seeksHost ?host }
WHERE {
  ?old mtg:seeksHost ?host .
  ?change mtg:object ?old ; mtg:destination term:battlefield ; mtg:newObject ?aura .
}
