# en: The trigger resolves, but {card} is no longer the exiled object that it refers to, and cannot be copied.
# fr: La capacité se résout, mais {card} n’est plus l’objet exilé qu’elle désigne, et la copie est impossible.
# ja: 能力は解決されるが、{card}はもはやその能力が参照する追放領域のオブジェクトではないため、コピーできない。
# other-en: On another reading, last known information (608.2h) supplies {card}, and the copy is made.
# other-fr: Selon une autre lecture, les dernières informations connues (608.2h) fournissent {card}, et la copie est faite.
# other-ja: 別の解釈では、最後の情報（608.2h）によって{card}を参照でき、コピーが作られる。
# cites: 113.7a 400.7 707.12
# edition: 2026-08-07
# stage: act
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:newPiece ?copy .
  ?trigger mtg:triggerKind term:cipher ; mtg:refersTo ?card .
  FILTER NOT EXISTS { ?card mtg:inZone term:exile }
}
