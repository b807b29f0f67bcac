# en: The {source} that triggered has already left the battlefield, so {target} is not exiled at all.
# fr: L’objet {source} qui s’est déclenché a déjà quitté le champ de bataille : {target} n’est pas exilé du tout.
# ja: 誘発した{source}はすでに戦場を離れているため、{target}は追放されない。
# cites: 610.3b 400.7
# edition: 2026-08-07
# stage: act
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:legalTarget ?target ; mtg:resolves ?trigger .
  ?trigger mtg:fromAbility term:exile-until ; mtg:triggerSource ?source .
  FILTER NOT EXISTS { ?source mtg:inZone term:battlefield }
}
