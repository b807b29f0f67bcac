# en: This trigger cannot pair {source} with {choice}: it needs another unpaired creature of {player}, the one that entered if that triggered it.
# fr: Cette capacité ne peut associer {source} à {choice} : il faut une autre créature non associée de {player}, celle qui est arrivée si elle l’a déclenchée.
# ja: この能力で{source}と{choice}は組にできない。相手は{player}の組になっていない他のクリーチャー（それが出て誘発したならそのクリーチャー）に限る。
# cites: 702.95a 702.95c 702.95d
# edition: 2026-08-07
# stage: finish
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:choice ?choice .
  ?trigger mtg:triggerKind term:soulbond ; mtg:triggerSource ?source ; mtg:controller ?player .
}
