# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
hexproof:
  kind: KeywordAbility
  core: true
  rules: [702.11]
  en: [{text: hexproof, evidence: glossary 2026-08-07}]
  fr: [{text: défense talismanique, evidence: card Valgavoth's Lair}]
  ja: [{text: 呪禁, reading: じゅごん, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that keeps opponents from targeting what has it.
    fr: Un mot-clé qui empêche les adversaires de cibler ce qui le possède.
    ja: 対戦相手から対象にされなくなるキーワード。
  first_set: CMD
  appears_on: [creature, artifact, enchantment, land]
  related: [shroud, ward, hexproof-from]
  abilities:
    untargetable:
      kind: static-ability
      zones: [battlefield]
      rules: [702.11a, 702.11b]
      en: Opponents cannot target it
      fr: Les adversaires ne peuvent pas le cibler
      ja: 対戦相手は対象にできない
  notes:
    untargeted-effects:
      rules: [115.10a]
      en: An effect that does not target, such as destroying all creatures, still applies.
      fr: Un effet qui ne cible pas, comme détruire toutes les créatures, s'applique quand même.
      ja: すべてのクリーチャーを破壊するなど、対象を取らない効果は防げない。
    in-response:
      rules: [608.2b]
      en: Gaining hexproof in response makes the target of an opponent's spell illegal.
      fr: Acquérir la défense talismanique en réponse rend illégale la cible du sort d'un adversaire.
      ja: 対応して呪禁を得れば、対戦相手の呪文の対象は不適正になる。
  explanations:
    702.11b:
      en: Opponents of the permanent's controller cannot target it with their spells or abilities.
      fr: Les adversaires du contrôleur du permanent ne peuvent pas le cibler avec leurs sorts ou leurs capacités.
      ja: パーマネントのコントローラーの対戦相手は、呪文や能力でそれを対象にできない。
    702.11d:
      en: Hexproof may be narrowed to a quality. It then stops only the opponents' spells and sources that have it.
      fr: La défense talismanique peut être limitée à une qualité. Elle n'arrête alors que les sorts et les sources des adversaires qui l'ont.
      ja: 呪禁は特定の性質に限定されることがある。その場合、その性質を持つ対戦相手の呪文と発生源だけを防ぐ。
