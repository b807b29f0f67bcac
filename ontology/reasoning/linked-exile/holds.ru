# en: {card} is still exiled with {source}, which remains the same object.
# fr: {card} reste exilé par {source}, qui demeure le même objet.
# ja: {source}は同じオブジェクトのままなので、{card}は引き続きそれによって追放されている。
# cites: 607.2a
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?card mtg:exiledWith ?source .
  ?event mtg:object ?source ; mtg:eventStatus mtg:happening .
  ?source mtg:inZone term:battlefield .
  VALUES ?class { mtg:EffectStart mtg:PhasingOut }
  ?event a ?class .
}
