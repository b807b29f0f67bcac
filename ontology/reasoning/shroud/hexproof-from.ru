# en: Card files list “hexproof from” a quality as hexproof too, but it bars only some sources.
# fr: Les fichiers de cartes classent aussi comme défense talismanique celle qui vise une qualité, mais elle n’écarte que certaines sources.
# ja: カードのファイルは特定の性質からの呪禁も呪禁として載せるが、それが防ぐのは一部の発生源だけである。
# cites: 702.11d
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece mtg:printedAbility term:hexproof }
WHERE { ?piece mtg:printedAbility term:hexproof-from, term:hexproof }
