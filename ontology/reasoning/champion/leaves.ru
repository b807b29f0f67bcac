# en: {source} left the battlefield with champion, so its return ability triggers for {player}.
# fr: {source} a quitté le champ de bataille avec l’appui : sa capacité de renvoi se déclenche pour {player}.
# ja: 覇権を持つ{source}が戦場を離れたため、カードを戻す{player}の能力が誘発する。
# cites: 702.72a 702.72b 607.2k 603.10a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { [] a mtg:Trigger ; mtg:triggerKind mtg:returnTrigger ; mtg:triggerSource ?source ; mtg:controller ?player ; mtg:timestamp ?now }
WHERE {
  ?change mtg:origin term:battlefield ; mtg:eventStatus mtg:happening ; mtg:object ?source .
  ?source mtg:hasAbility term:champion ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
  FILTER NOT EXISTS { ?source mtg:phasedOut ?how }
}
