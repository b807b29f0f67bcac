# en: The two champion abilities of {source} are linked: the second returns only what the first exiled.
# fr: Les deux capacités d’appui de {source} sont liées : la seconde ne renvoie que ce que la première a exilé.
# ja: {source}の覇権の二つの能力は関連しており、後者は前者が追放したものだけを戻す。
# cites: 702.72b 607.2k
# edition: 2026-08-07
# stage: act
# kind: allowed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind mtg:returnTrigger ; mtg:triggerSource ?source .
  ?source mtg:hasAbility term:champion .
}
