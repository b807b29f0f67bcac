# en: {creature} phases out, which ends a “for as long as” duration: {one} and {other} are no longer paired.
# fr: {creature} passe hors phase, ce qui met fin à une durée en « tant que » : {one} et {other} ne sont plus associés.
# ja: {creature}がフェイズ・アウトして「～し続けているかぎり」の期間が終わるため、{one}と{other}の組は解消される。
# other-en: On another reading, the list in 702.95e omits phasing, so the pair survives, at least if both phase out together.
# other-fr: Selon une autre lecture, la liste de 702.95e omet le déphasage : la paire subsiste, du moins si les deux passent hors phase ensemble.
# other-ja: 別の解釈では、702.95eの列挙にフェイジングはないため、少なくとも両方が同時にフェイズ・アウトすれば組は続く。
# cites: 702.95a 611.2b 702.26f 702.26d
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?one mtg:pairedWith ?other }
WHERE {
  ?creature mtg:phasedOut ?how .
  { ?creature mtg:pairedWith ?other } UNION { ?one mtg:pairedWith ?creature }
  ?one mtg:pairedWith ?other .
}
