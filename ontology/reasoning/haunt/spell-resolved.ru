# en: {source} reached the graveyard by resolving, so haunt triggers for {player}.
# fr: {source} est arrivé au cimetière en se résolvant : la hantise se déclenche pour {player}.
# ja: {source}が解決によって墓地に置かれたため、{player}の憑依が誘発する。
# cites: 702.55a 608.2n
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind term:haunt ; mtg:triggerSource ?source ; mtg:refersTo ?card ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:targetLimits term:haunt .
}
WHERE {
  ?change mtg:origin term:stack ; mtg:destination term:graveyard ; mtg:eventStatus mtg:happening ;
    mtg:object ?source ; mtg:newObject ?card ; mtg:causedBy ?event .
  ?event a mtg:SpellResolution .
  ?source mtg:hasAbility term:haunt ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
}
