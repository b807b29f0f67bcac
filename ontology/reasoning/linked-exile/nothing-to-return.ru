# en: No card in exile is linked to that {source}, so its return ability does nothing.
# fr: Aucune carte en exil n’est liée à cet objet {source} : sa capacité de renvoi ne fait rien.
# ja: その{source}に関連するカードは追放領域にないため、戻す能力は何もしない。
# cites: 607.2a 603.3
# edition: 2026-08-07
# stage: act
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind mtg:returnTrigger ; mtg:triggerSource ?source .
  FILTER NOT EXISTS { ?card mtg:wasExiledWith ?source ; mtg:inZone term:exile }
}
