# en: {source} has left the battlefield. Only its abilities on the stack still know {card}; a new object has no link to it.
# fr: {source} a quitté le champ de bataille. Seules ses capacités sur la pile connaissent encore {card} ; un nouvel objet n’y est pas lié.
# ja: {source}は戦場を離れた。{card}を参照できるのはスタック上のその能力だけで、新しいオブジェクトとの関連はない。
# cites: 607.2a 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:exiledWith ?source }
INSERT { ?card mtg:wasExiledWith ?source }
WHERE {
  ?card mtg:exiledWith ?source .
  FILTER NOT EXISTS { ?source mtg:inZone term:battlefield }
}
