# en: An event may name the target of the triggers that it causes.
# fr: Un événement peut nommer la cible des capacités qu’il déclenche.
# ja: イベントは、それが誘発させる能力の対象を指定してもよい。
# cites: 603.3d
# edition: 2026-08-07
# stage: stack
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?trigger mtg:target ?target }
WHERE {
  ?change mtg:causesTrigger ?trigger ; mtg:causedBy ?cause .
  ?trigger mtg:targetLimits ?limits ; mtg:triggerSource ?source .
  ?event mtg:target ?named .
  # Failing the cause itself: the resolution that it is part of, or other damage that is lethal to the source.
  FILTER (?event = ?cause || (
    NOT EXISTS { ?cause mtg:target ?own } && (EXISTS { ?event a mtg:SpellResolution } || EXISTS { ?event mtg:lethalTo ?source })
  ))
  # Targets are chosen after the event, which may have moved what it names.
  OPTIONAL { ?arrival mtg:object ?named ; mtg:newObject ?new }
  BIND (COALESCE(?new, ?named) AS ?target)
  FILTER NOT EXISTS { ?trigger mtg:announcedAt ?time }
}
