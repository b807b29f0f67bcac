# en: The ability of {card} for the death of {creature} resolves. The card does not haunt again.
# fr: La capacité de {card} liée à la mort de {creature} se résout. La carte ne hante pas de nouveau.
# ja: {creature}の死亡による{card}の能力が解決される。このカードが再び憑依することはない。
# cites: 702.55c
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind mtg:hauntedDied ; mtg:triggerSource ?card ; mtg:refersTo ?creature .
}
