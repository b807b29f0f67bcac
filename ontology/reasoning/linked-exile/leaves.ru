# en: {source} left the battlefield, so its return ability triggers for {player}.
# fr: {source} a quitté le champ de bataille : sa capacité de renvoi se déclenche pour {player}.
# ja: {source}が戦場を離れたため、カードを戻す{player}の能力が誘発する。
# cites: 603.6c 603.10a 607.2a
# edition: 2026-08-07
# stage: trigger
# kind: triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { [] a mtg:Trigger ; mtg:triggerKind mtg:returnTrigger ; mtg:triggerSource ?source ; mtg:controller ?player ; mtg:timestamp ?now }
WHERE {
  ?change mtg:origin term:battlefield ; mtg:eventStatus mtg:happening ; mtg:object ?source .
  ?source mtg:hasAbility term:linked-exile-return ; mtg:controller ?player .
  mtg:game mtg:clock ?now .
  FILTER NOT EXISTS { ?source mtg:phasedOut ?how }
}
