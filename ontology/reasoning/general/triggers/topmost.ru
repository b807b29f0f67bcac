# en: Of the triggers that fit, the last one put on the stack resolves.
# fr: Parmi les déclenchements qui conviennent, le dernier mis sur la pile se résout.
# ja: 該当する誘発型能力のうち、最後にスタックに置かれたものが解決される。
# cites: 405.2 603.3b
# edition: 2026-08-07
# stage: prepare
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:resolves ?trigger }
WHERE {
  ?event a mtg:TriggerResolution ; mtg:eventStatus mtg:proposed .
  {
    SELECT ?event ?trigger WHERE {
      ?event a mtg:TriggerResolution ; mtg:eventStatus mtg:proposed ; mtg:triggerKind ?kind .
      ?trigger mtg:triggerKind ?kind ; mtg:timestamp ?time ; mtg:controller ?player .
      ?player mtg:seat ?seat .
      OPTIONAL { mtg:game mtg:activePlayer/mtg:seat ?active }
      FILTER (
        NOT EXISTS { ?event mtg:object ?any }
        || EXISTS {
          ?event mtg:object/mtg:representedBy? ?piece .
          ?trigger (mtg:triggerSource|mtg:refersTo)/mtg:representedBy ?piece .
        }
      )
      BIND (EXISTS { ?event mtg:object/mtg:representedBy ?own . ?trigger mtg:triggerSource/mtg:representedBy ?own } AS ?isOwn)
      # Of simultaneous triggers, the one that the choice suits is meant. Otherwise they went on the stack in turn order.
      BIND (EXISTS { ?event mtg:choice|mtg:target ?named . ?trigger mtg:refersTo|mtg:target ?named } AS ?isAboutChoice)
      BIND (EXISTS { ?event mtg:choice/mtg:controller ?player . ?trigger mtg:offersChoice true } AS ?isChoosers)
      BIND (EXISTS { ?trigger mtg:refersTo ?anything } AS ?isFixed)
      BIND (EXISTS { ?event mtg:choice ?source . ?trigger mtg:triggerSource ?source } AS ?isFromChoice)
    }
    ORDER BY
      DESC(?isOwn) DESC(?time) DESC(?isAboutChoice) DESC(?isChoosers)
      DESC(?seat < COALESCE(?active, 0)) DESC(?seat) ?isFixed DESC(?isFixed && ?isFromChoice) DESC(STR(?trigger))
    LIMIT 1
  }
}
