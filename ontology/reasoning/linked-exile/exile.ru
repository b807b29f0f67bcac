# en: The ability of {source} exiles {target}, whether or not its source is still there.
# fr: La capacité de {source} exile {target}, que sa source soit encore là ou non.
# ja: {source}の能力は、発生源が残っているかどうかに関係なく{target}を追放する。
# cites: 607.2a 113.7a
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?target mtg:goesTo term:exile ; mtg:movedBy ?event ; mtg:linksAs mtg:exiledWith ; mtg:linksTo ?source }
WHERE {
  ?event mtg:legalTarget ?target ; mtg:resolves ?trigger .
  ?trigger mtg:fromAbility term:linked-exile ; mtg:triggerSource ?source .
}
