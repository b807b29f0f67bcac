# en: Haunt takes one target, and several were named for {card}: it haunts none of them.
# fr: La hantise n’a qu’une cible, or plusieurs sont nommées pour {card} : la carte n’en hante aucune.
# ja: 憑依の対象は一つだが、{card}には複数が指定されたため、どれにも憑依しない。
# cites: 702.55a 601.2c
# edition: 2026-08-07
# stage: finish
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:legalTarget ?one, ?other ; mtg:resolves ?trigger .
  ?trigger mtg:triggerKind term:haunt ; mtg:refersTo ?card .
  FILTER (?one != ?other)
}
