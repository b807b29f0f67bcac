# en: {card} stays in exile: neither phasing nor a change of control, type or abilities makes {source} leave.
# fr: {card} reste en exil : ni le déphasage ni un changement de contrôle, de type ou de capacités ne fait partir {source}.
# ja: フェイジングやコントロール、タイプ、能力の変更で{source}が戦場を離れたことにはならず、{card}は追放されたままである。
# cites: 610.3 702.26d
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?card mtg:exiledUntil ?source .
  ?event mtg:object ?source ; mtg:eventStatus mtg:happening .
  ?source mtg:inZone term:battlefield .
  VALUES ?class { mtg:EffectStart mtg:PhasingOut }
  ?event a ?class .
}
