# en: {object} stays attached to {host}, and {player} keeps control of it: each has a controller of its own.
# fr: {object} reste attaché à {host}, et {player} en garde le contrôle : chacun a son propre contrôleur.
# ja: {object}は{host}についたままで、{player}がコントロールし続ける。両者のコントローラーは別々に決まる。
# cites: 303.4e 301.5d
# edition: 2026-08-07
# stage: stack
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?event a mtg:ControlChange ; mtg:object ?host .
  ?object mtg:attachedTo ?host ; mtg:controller ?player .
}
