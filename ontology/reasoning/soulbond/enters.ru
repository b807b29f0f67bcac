# en: {source} enters while {player} controls another unpaired creature, so its soulbond triggers.
# fr: {source} arrive alors que {player} contrôle une autre créature non associée : son association d’âmes se déclenche.
# ja: {player}が組になっていない他のクリーチャーをコントロールしているときに{source}が戦場に出たため、結魂が誘発する。
# cites: 702.95a 603.4
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?change mtg:causesTrigger _:trigger .
  _:trigger a mtg:Trigger ; mtg:triggerKind term:soulbond ; mtg:triggerSource ?source ;
    mtg:controller ?player ; mtg:timestamp ?now ; mtg:offersChoice true .
}
WHERE {
  ?change mtg:destination term:battlefield ; mtg:eventStatus mtg:happening ; mtg:newObject ?source .
  ?source mtg:hasAbility term:soulbond ; mtg:hasType term:creature ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
  FILTER EXISTS {
    ?other mtg:controller ?player ; mtg:hasType term:creature ; mtg:inZone term:battlefield .
    FILTER (?other != ?source)
    FILTER NOT EXISTS { ?other mtg:phasedOut|mtg:pairedWith|^mtg:pairedWith ?anything }
  }
}
