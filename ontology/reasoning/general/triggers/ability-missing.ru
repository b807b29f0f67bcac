# en: {source} had lost an ability ({ability}) when it left the battlefield, so that ability does not trigger.
# fr: {source} avait perdu une capacité ({ability}) en quittant le champ de bataille : elle ne se déclenche pas.
# ja: {source}は戦場を離れたとき能力（{ability}）を失っていたため、その能力は誘発しない。
# cites: 603.10a 613.1f
# edition: 2026-08-07
# stage: trigger
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change mtg:origin term:battlefield ; mtg:eventStatus mtg:happening ; mtg:object ?source .
  ?source mtg:usesFace ?face .
  ?face mtg:printedAbility ?ability .
  FILTER (?ability IN (term:haunt, term:champion, term:linked-exile-return))
  FILTER NOT EXISTS { ?source mtg:hasAbility ?ability }
}
