# en: In its new zone ({zone}), {object} is two cards with their front faces up. Only the first by English name is followed.
# fr: Dans sa nouvelle zone ({zone}), {object} redevient deux cartes, recto visible. Seule la première par son nom anglais est suivie.
# ja: {zone}では、{object}は第１面の２枚のカードに戻る。英語名の順で最初の１枚だけを追跡する。
# cites: 712.21 712.8a
# edition: 2026-08-07
# stage: trigger
# kind: assumed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:faceLayout "meld" .
  ?old mtg:usesFace ?face .
  ?change mtg:eventStatus mtg:happening ; mtg:object ?old ; mtg:newObject ?object ; mtg:destination ?zone .
  ?object mtg:usesFace ?default .
  ?piece mtg:currentObject ?object ; mtg:defaultFace ?default .
}
