# en: {object} has the characteristics of the face that was cast or played, or else of its default face.
# fr: {object} a les caractéristiques de la face lancée ou jouée, sinon celles de sa face par défaut.
# ja: {object}は、唱えたかプレイした面の特性を持ち、それがなければ通常の面の特性を持つ。
# cites: 709.3b 709.5d 712.11 712.13 712.14 702.127a
# edition: 2026-08-07
# stage: move
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?object mtg:usesFace ?face }
WHERE {
  ?piece mtg:defaultFace ?default ; mtg:currentObject ?object .
  ?object mtg:inZone ?zone .
  FILTER NOT EXISTS { ?object mtg:usesFace ?any }
  OPTIONAL {
    ?change mtg:newObject ?object ; mtg:object ?old .
    { ?change mtg:destination term:stack ; mtg:object ?old . ?old mtg:castAs ?chosen }
    UNION { ?change mtg:destination term:battlefield ; mtg:object ?old . ?old mtg:entersAs ?chosen }
    UNION {
      ?change mtg:destination term:battlefield ; mtg:object ?old ; mtg:causedBy ?event .
      ?event a mtg:SpellResolution ; mtg:object ?old .
      ?old mtg:usesFace ?chosen .
    }
  }
  OPTIONAL {
    ?cast mtg:newObject ?object ; mtg:origin term:graveyard ; mtg:destination term:stack .
    ?piece mtg:possibleFace ?aftermath .
    ?aftermath mtg:printedAbility term:aftermath .
  }
  OPTIONAL { ?piece mtg:castAs ?usual FILTER (?zone = term:stack) }
  OPTIONAL { ?piece mtg:entersAs ?locked FILTER (?zone = term:battlefield) }
  BIND (COALESCE(?chosen, ?aftermath, ?usual, ?locked, ?default) AS ?face)
}
