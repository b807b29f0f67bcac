# en: {creature} enters under the control of {player} while {source} is unpaired, so the latter’s soulbond triggers.
# fr: {creature} arrive sous le contrôle de {player} alors que {source} est sans partenaire : son association d’âmes se déclenche.
# ja: {source}が組になっていないときに{creature}が{player}のコントロール下で戦場に出たため、結魂が誘発する。
# cites: 702.95a 603.4
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind term:soulbond ; mtg:triggerSource ?source ; mtg:refersTo ?creature ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:offersChoice true .
}
WHERE {
  ?change mtg:destination term:battlefield ; mtg:eventStatus mtg:happening ; mtg:newObject ?creature .
  ?creature mtg:hasType term:creature ; mtg:controller ?player .
  ?source mtg:hasAbility term:soulbond ; mtg:controller ?player ; mtg:hasType term:creature ; mtg:inZone term:battlefield .
  mtg:game mtg:clock ?now .
  FILTER (?source != ?creature)
  FILTER NOT EXISTS { ?source mtg:phasedOut|mtg:pairedWith|^mtg:pairedWith ?anything }
}
