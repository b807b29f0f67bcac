# en: {object} was moved to {host}, so it is no longer attached to {previous}.
# fr: {object} a été déplacé sur {host}, et n’est donc plus attaché à {previous}.
# ja: {object}は{host}に移されたため、もう{previous}にはついていない。
# cites: 701.3a 701.3d
# edition: 2026-08-07
# stage: stack
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event mtg:previousHost ?previous ; mtg:object ?object .
  ?object mtg:attachedTo ?host .
  FILTER (?host != ?previous)
}
