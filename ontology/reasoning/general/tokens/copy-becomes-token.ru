# en: {object} is a copy of a permanent spell, so on the battlefield it is a token.
# fr: {object} est une copie d’un sort de permanent : sur le champ de bataille, c’est un jeton.
# ja: {object}はパーマネント呪文のコピーであるため、戦場ではトークンになる。
# cites: 608.3f
# edition: 2026-08-07
# stage: layers
# kind: copied
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece a mtg:CardCopy }
INSERT { ?piece a mtg:Token }
WHERE {
  ?piece a mtg:CardCopy ; mtg:currentObject ?object .
  ?object mtg:inZone term:battlefield .
}
