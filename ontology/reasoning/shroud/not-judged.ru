# en: Not modelled: {object} has protection or hexproof from some quality. This step holds only if that does not stop what targets it, damages it or goes on it.
# fr: Non modélisé : {object} a une protection ou une défense talismanique contre une qualité. Cette étape ne vaut que si cela n’arrête pas ce qui le cible, le blesse ou s’y attache.
# ja: 扱わない能力：{object}は特定の性質に対するプロテクションか呪禁を持つ。このステップの結果は、それが対象に取ること、ダメージ、つけることを妨げない場合にのみ成り立つ。
# cites: 702.16a 702.11d
# edition: 2026-08-07
# stage: stack
# kind: assumed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:mayBeShielded true .
  ?object mtg:usesFace ?face .
  { ?deed mtg:recipient ?object }
  UNION { ?deed mtg:object/mtg:target ?object ; a mtg:SpellResolution }
  UNION { ?deed mtg:legalTarget ?object }
  UNION { ?deed mtg:object|mtg:newObject ?attachment . ?attachment mtg:attachedTo ?object }
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:removesAbilities true }
}
