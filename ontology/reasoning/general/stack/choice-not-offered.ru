# en: Nothing that is resolving lets {choice} be chosen.
# fr: Rien de ce qui se résout ne permet de choisir {choice}.
# ja: 解決中のものに、{choice}を選ばせる指示はない。
# cites: 608.2d
# edition: 2026-08-07
# stage: finish
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

# A rule that offers a choice deletes it, whether it accepts or refuses it.
DELETE { ?event mtg:choice ?choice }
WHERE {
  ?event mtg:choice ?choice ; mtg:eventStatus mtg:happening .
  FILTER NOT EXISTS { ?event mtg:resolves ?trigger . ?trigger mtg:offersChoice true }
}
