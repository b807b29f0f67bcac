# en: {object} is a creature, or no Aura, Equipment or Fortification, so it comes off {host}.
# fr: {object} est une créature, ou n’est ni aura, ni équipement, ni fortification : il se détache de {host}.
# ja: {object}はクリーチャーであるか、オーラでも装備品でも城砦でもないため、{host}からはずれる。
# cites: 704.5p 301.5c 303.4d
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:attachedTo ?host }
WHERE {
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
  FILTER (
    EXISTS { ?object mtg:hasType term:creature }
    || NOT EXISTS { ?object mtg:hasType/mtg:goesOn ?usual }
  )
}
