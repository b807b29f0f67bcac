# en: {absent} has left the game, and that player’s next turn would have begun by now, so {object} phases in at the untap step of {player}.
# fr: {absent} a quitté la partie, et son prochain tour aurait déjà commencé : {object} revient en phase à l’étape de dégagement de {player}.
# ja: {absent}はゲームを離れており、その次のターンが始まるはずの時点を過ぎたため、{object}は{player}のアンタップ・ステップにフェイズ・インする。
# cites: 702.26n
# edition: 2026-08-07
# stage: act
# kind: phased-in
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:phasedOut "direct" ; mtg:phasedOutUnder ?absent }
INSERT { [] a mtg:PhasingIn ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?absent mtg:hasLeft true .
  ?object mtg:phasedOutUnder ?absent ; mtg:inZone term:battlefield .
  ?event a mtg:UntapStep ; mtg:eventStatus mtg:happening ; mtg:player ?player .
  ?absent mtg:seat ?skipped .
  ?player mtg:seat ?to .
  # The turn has gone past the empty seat. With no earlier untap step, it comes from the nearest player still there.
  FILTER (
    EXISTS {
      mtg:game mtg:activePlayer/mtg:seat ?from .
      FILTER (IF(?from < ?to, ?from < ?skipped && ?skipped < ?to, ?from < ?skipped || ?skipped < ?to))
    }
    || NOT EXISTS { mtg:game mtg:activePlayer ?anyone } && NOT EXISTS {
      ?between mtg:seat ?seat .
      FILTER (IF(?skipped < ?to, ?skipped < ?seat && ?seat < ?to, ?skipped < ?seat || ?seat < ?to))
      FILTER NOT EXISTS { ?between mtg:hasLeft true }
    }
  )
}
