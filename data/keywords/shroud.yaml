# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
shroud:
  kind: KeywordAbility
  core: true
  rules: [702.18]
  en: [{text: shroud, evidence: glossary 2026-08-07}]
  fr: [{text: linceul, evidence: card Deft Duelist}]
  ja: [{text: 被覆, reading: ひふく, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that stops anyone from targeting the permanent or player that has it.
    fr: Un mot-clé qui interdit à quiconque de cibler le permanent ou le joueur qui l'a.
    ja: これを持つパーマネントやプレイヤーを、誰も対象にできなくするキーワード。
  first_set: FUT
  appears_on: [creature, artifact, enchantment]
  related: [hexproof, protection]
  abilities:
    untargetable:
      kind: static-ability
      zones: [battlefield]
      rules: [702.18a]
      en: Cannot be targeted
      fr: Ne peut pas être ciblé
      ja: 対象にならない
  notes:
    own-equipment:
      rules: [702.18a, 702.6a]
      en: You cannot equip your own creature with shroud, but what is already attached stays.
      fr: Vous ne pouvez pas équiper votre propre créature avec le linceul, mais ce qui est déjà attaché reste.
      ja: 被覆を持つ自分のクリーチャーには装備できないが、すでについているものは残る。
    untargeted-effects:
      rules: [115.10a]
      en: Effects with no target, such as destroying all creatures, still apply.
      fr: Les effets sans cible, comme détruire toutes les créatures, s'appliquent toujours.
      ja: すべてのクリーチャーを破壊するなど、対象を取らない効果は受ける。
  explanations:
    702.18a:
      en: Nobody, not even its controller, can target something that has shroud.
      fr: Personne, pas même son contrôleur, ne peut cibler ce qui a le linceul.
      ja: 被覆を持つものは、そのコントローラーを含め、誰も対象にできない。
