# en: The trigger of {source} cannot target {target}, which is absent, has shroud or hexproof, or is not what the ability asks for.
# fr: La capacité de {source} ne peut pas cibler {target} : cet objet est absent, a le linceul ou la défense talismanique, ou ne correspond pas à ce qu’elle demande.
# ja: {target}は存在しないか、被覆や呪禁を持つか、条件に合わないため、{source}の能力の対象にできない。
# cites: 603.3d 601.2c
# edition: 2026-08-07
# stage: stack
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?trigger mtg:target ?target }
WHERE {
  ?announcement mtg:announces ?trigger .
  ?trigger mtg:target ?target ; mtg:triggerSource ?source .
  FILTER NOT EXISTS { ?announcement mtg:legalTarget ?target }
}
