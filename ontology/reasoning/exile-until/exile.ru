# en: {source} is still on the battlefield, so its ability exiles {target}.
# fr: {source} est toujours sur le champ de bataille : sa capacité exile {target}.
# ja: {source}はまだ戦場にあるため、その能力は{target}を追放する。
# cites: 610.3
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?target mtg:goesTo term:exile ; mtg:movedBy ?event ; mtg:linksAs mtg:exiledUntil ; mtg:linksTo ?source }
WHERE {
  ?event mtg:legalTarget ?target ; mtg:resolves ?trigger .
  ?trigger mtg:fromAbility term:exile-until ; mtg:triggerSource ?source .
  ?source mtg:inZone term:battlefield .
}
