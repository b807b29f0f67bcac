# en: {object} phased out under the control of {player}, so it phases in now, as the same object.
# fr: {object} est passé hors phase sous le contrôle de {player} : il revient en phase maintenant, et reste le même objet.
# ja: {object}は{player}のコントロール下でフェイズ・アウトしたため、同じオブジェクトのまま今フェイズ・インする。
# cites: 502.1 702.26a 702.26c
# edition: 2026-08-07
# stage: act
# kind: phased-in
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:phasedOut "direct" ; mtg:phasedOutUnder ?player }
INSERT { [] a mtg:PhasingIn ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?event a mtg:UntapStep ; mtg:eventStatus mtg:happening ; mtg:player ?player .
  ?object mtg:phasedOutUnder ?player ; mtg:inZone term:battlefield .
  FILTER NOT EXISTS { ?out mtg:object ?object ; a mtg:PhasingOut ; mtg:eventStatus mtg:happening }
}
