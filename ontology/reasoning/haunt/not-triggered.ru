# en: Haunt does not trigger: {source} neither died nor reached the graveyard by resolving.
# fr: La hantise ne se déclenche pas : {source} n’est allé au cimetière ni depuis le champ de bataille ni en se résolvant.
# ja: {source}は死亡しておらず、解決によって墓地に置かれてもいないため、憑依は誘発しない。
# cites: 702.55a
# edition: 2026-08-07
# stage: links
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change mtg:origin ?origin ; mtg:eventStatus mtg:happening ; mtg:object ?source ; mtg:destination ?zone .
  ?source mtg:hasAbility term:haunt .
  FILTER (?origin IN (term:battlefield, term:stack) && ?zone != term:battlefield)
  FILTER (?origin = term:stack || ?zone != term:graveyard)
  FILTER NOT EXISTS { ?change mtg:causedBy ?event ; mtg:destination term:graveyard . ?event a mtg:SpellResolution }
}
