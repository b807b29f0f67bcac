# en: {player} casts {copy} for free while the trigger resolves, whatever its usual timing, and controls that spell.
# fr: {player} lance {copy} gratuitement pendant la résolution de la capacité, sans restriction de moment, et contrôle ce sort.
# ja: {player}は能力の解決中に、通常のタイミングに関係なく{copy}をマナ・コストなしで唱え、その呪文をコントロールする。
# cites: 702.99a 707.12 608.2g 112.2
# edition: 2026-08-07
# stage: act
# kind: cast
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?copy mtg:goesTo term:stack ; mtg:movedBy ?event ; mtg:arrivesUnder ?player }
WHERE {
  ?event mtg:casts true ; mtg:eventStatus mtg:happening ; mtg:resolves ?trigger ; mtg:newPiece ?piece .
  ?trigger mtg:triggerKind term:cipher ; mtg:controller ?player .
  ?piece mtg:currentObject ?copy .
}
