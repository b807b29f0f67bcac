# en: A scenario may write a trigger’s choice as its target.
# fr: Un scénario peut écrire le choix d’une capacité comme sa cible.
# ja: シナリオでは、誘発型能力の選択を対象として書いてもよい。
# cites: 115.10a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?event mtg:target ?named . ?trigger mtg:target ?named }
INSERT { ?event mtg:choice ?named }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:offersChoice true .
  ?holder mtg:target ?named .
  FILTER (?holder = ?event || ?holder = ?trigger && NOT EXISTS { ?event mtg:target ?later })
  FILTER NOT EXISTS { ?event mtg:choice|mtg:accepted|mtg:declines ?other }
}
