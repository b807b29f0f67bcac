# en: {source} cannot champion {choice}: it needs another permanent of the right type ({type}) that {player} controls.
# fr: {source} ne peut pas exiler {choice} : il faut un autre permanent du bon type ({type}) que {player} contrôle.
# ja: {source}の覇権で{choice}は追放できない。{player}がコントロールする、タイプ（{type}）の合う他のパーマネントが必要である。
# cites: 702.72a 608.2d
# edition: 2026-08-07
# stage: finish
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:choice ?choice .
  ?trigger mtg:fromAbility term:champion ; mtg:triggerSource ?source ; mtg:controller ?player .
  ?source mtg:usesFace ?face .
  ?face mtg:championsType ?type .
}
