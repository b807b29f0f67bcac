# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
flanking:
  kind: KeywordAbility
  rules: [702.25]
  en: [{text: flanking, evidence: glossary 2026-08-07}]
  fr: [{text: débordement, evidence: card Knight of Sursi}]
  ja: [{text: 側面攻撃, reading: そくめんこうげき, evidence: glossary 2026-01-16}]
  definition:
    en: Each creature without flanking that blocks this creature gets -1/-1 for the turn.
    fr: Chaque créature sans le débordement qui bloque cette créature gagne -1/-1 pour le tour.
    ja: このクリーチャーをブロックした側面攻撃を持たない各クリーチャーは、ターンの間-1/-1の修整を受ける。
  first_set: MIR
  appears_on: [creature]
  related: [bushido]
  abilities:
    blocked:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.25a]
      en: Give -1/-1
      fr: Donner -1/-1
      ja: "-1/-1する"
  notes:
    attack-only:
      rules: [702.25a]
      en: It does not trigger when your creature blocks.
      fr: Il ne se déclenche pas quand votre créature bloque.
      ja: 自分のクリーチャーがブロックするときには誘発しない。
    stays-blocked:
      rules: [702.25a, 509.1h]
      en: If the -1/-1 kills the other creature, yours remains blocked.
      fr: Si le -1/-1 tue l'autre créature, la vôtre reste bloquée.
      ja: "-1/-1で相手のクリーチャーが倒れても、自分のものはブロックされたままである。"
  explanations:
    702.25a:
      en: It triggers separately for each blocking creature that lacks flanking, and the -1/-1 applies before combat damage.
      fr: Il se déclenche séparément pour chaque créature bloqueuse sans le débordement, et le -1/-1 s'applique avant les blessures de combat.
      ja: 側面攻撃を持たないブロック・クリーチャーごとに誘発し、-1/-1は戦闘ダメージの前に適用される。
