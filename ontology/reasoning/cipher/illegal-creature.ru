# en: {spell} cannot be encoded on {choice}, which is not a creature that {player} controls.
# fr: Impossible de crypter {spell} sur {choice}, qui n’est pas une créature que {player} contrôle.
# ja: {choice}は{player}がコントロールするクリーチャーではないため、{spell}を暗号化できない。
# cites: 702.99a 608.2d
# edition: 2026-08-07
# stage: act
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell ; mtg:choice ?choice .
  ?spell mtg:hasAbility term:cipher ; mtg:controller ?player .
  FILTER NOT EXISTS {
    ?choice mtg:inZone term:battlefield ; mtg:hasType term:creature ; mtg:controller ?player .
    FILTER NOT EXISTS { ?choice mtg:phasedOut ?how }
  }
}
