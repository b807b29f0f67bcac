# en: {object} cannot be attached to {host}, and does not move: only a noncreature Aura, Equipment or Fortification can, or an Equipment with reconfigure, onto one permanent or player that suits it.
# fr: {object} ne peut pas être attaché à {host} et ne bouge pas : il faut une aura, un équipement ou une fortification non-créature, ou un équipement avec la reconfiguration, et un seul permanent ou joueur qui lui convienne.
# ja: {object}は{host}につけられず、移動しない。クリーチャーでないオーラ、装備品、城砦か、換装を持つ装備品を、条件に合うパーマネントかプレイヤー一つにだけつけられる。
# cites: 701.3b 301.5c 303.4j
# edition: 2026-08-07
# stage: links
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:seeksHost ?host }
WHERE {
  ?object mtg:seeksHost ?host .
}
