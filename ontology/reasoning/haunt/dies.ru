# en: {source} went from the battlefield to a graveyard, so haunt triggers for {player}, its last controller.
# fr: {source} est allé du champ de bataille au cimetière : la hantise se déclenche pour {player}, son dernier contrôleur.
# ja: {source}が戦場から墓地に置かれたため、最後のコントローラーである{player}の憑依が誘発する。
# cites: 702.55a 603.10a 603.3a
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
  ?change mtg:origin term:battlefield ; mtg:destination term:graveyard ; mtg:eventStatus mtg:happening ;
    mtg:object ?source ; mtg:newObject ?card .
  ?source mtg:hasAbility term:haunt ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
}
