# en: {card} is no longer the object that {source} exiled, so their link ends for good.
# fr: {card} n’est plus l’objet que {source} a exilé : leur lien prend fin pour de bon.
# ja: {card}はもはや{source}が追放したオブジェクトではないため、関連は終わり、元には戻らない。
# cites: 607.2a 406.6 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:exiledWith ?source }
WHERE {
  ?card mtg:exiledWith ?source .
  FILTER NOT EXISTS { ?card mtg:inZone term:exile }
}
