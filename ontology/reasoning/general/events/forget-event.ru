# en: An event that is over can trigger nothing more.
# fr: Un événement terminé ne peut plus rien déclencher.
# ja: 終わったイベントは、もう何も誘発させない。
# cites: 603.2
# edition: 2026-08-07
# stage: forget
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?event ?property ?value }
WHERE { ?event mtg:eventStatus mtg:past ; ?property ?value }
