# en: {target} is a legal target if it has been there since the trigger went on the stack, is not shielded by shroud or hexproof, and is what the ability asks for.
# fr: {target} est une cible légale si cet objet est là depuis que la capacité est sur la pile, n’est pas à l’abri par le linceul ou la défense talismanique, et correspond à ce qu’elle demande.
# ja: {target}は、能力がスタックに置かれたときから存在し、被覆や呪禁に守られておらず、能力の条件に合うなら適正な対象である。
# cites: 601.2c 608.2b
# edition: 2026-08-07
# stage: legality
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:legalTarget ?target }
WHERE {
  ?trigger mtg:announcedAt ?time .
  {
    # Each named target that is legal. On announcement, also any one object that would be.
    SELECT ?event ?trigger (SAMPLE(?object) AS ?target) WHERE {
      { ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening . ?trigger mtg:target ?object BIND (?object AS ?named) }
      UNION { ?event mtg:announces ?trigger . ?trigger mtg:target ?object BIND (?object AS ?named) }
      UNION { ?event mtg:announces ?trigger . ?piece mtg:currentObject ?object }
      ?trigger mtg:targetLimits ?limits ; mtg:triggerSource ?source ; mtg:controller ?player ; mtg:announcedAt ?announced .
      ?object mtg:inZone ?zone ; mtg:timestamp ?arrived ; mtg:defaultController ?default .
      OPTIONAL { ?object mtg:controller ?controller }
      OPTIONAL { ?limits mtg:targetType ?type }
      OPTIONAL { ?limits mtg:targetZone ?asked }
      BIND (IF(COALESCE(?controller, ?default) = ?player, "own", "opposing") AS ?side)
      FILTER (?zone = COALESCE(?asked, IF(BOUND(?type), term:battlefield, ?zone)))
      FILTER (!BOUND(?type) || ?type = term:permanent || EXISTS { ?object mtg:hasType ?type })
      # What came later cannot have been announced. A card in a hand may be a choice, made on resolution.
      FILTER (?arrived <= ?announced || (?zone = term:hand && EXISTS { ?source mtg:hasAbility term:linked-exile }))
      FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
      FILTER NOT EXISTS { ?object mtg:inZone term:battlefield ; mtg:hasAbility ?ability . ?ability mtg:barsTargeting ?side }
      FILTER NOT EXISTS { ?limits mtg:targetBarredType ?barred . ?object mtg:hasType ?barred }
      FILTER (?object != ?source || NOT EXISTS { ?limits mtg:targetIsOther true })
      FILTER (IF(?side = "own", NOT EXISTS { ?limits mtg:targetIsOpposing true }, NOT EXISTS { ?limits mtg:targetIsOwn true }))
    }
    GROUP BY ?event ?trigger ?named
  }
}
