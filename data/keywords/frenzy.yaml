# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
frenzy:
  kind: KeywordAbility
  rules: [702.68]
  en: [{text: frenzy, evidence: glossary 2026-08-07}]
  fr: [{text: frénésie, evidence: card Frenzy Sliver}]
  ja: [{text: 激情, reading: げきじょう, evidence: glossary 2026-01-16}]
  definition:
    en: If the creature attacks and nothing blocks it, it gets +N/+0 for the turn.
    fr: Si la créature attaque et que rien ne la bloque, elle gagne +N/+0 pour le tour.
    ja: クリーチャーが攻撃してブロックされなければ、そのターンの間+N/+0の修整を受ける。
  first_set: FUT
  appears_on: [creature]
  related: [afflict]
  abilities:
    unblocked-bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.68a]
      en: Bonus when not blocked
      fr: Bonus si elle n'est pas bloquée
      ja: ブロックされなければ強化
  notes:
    blocker-removed:
      rules: [509.1h]
      en: Removing the creature that blocked it does not earn the bonus.
      fr: Éliminer la créature qui l'a bloquée ne donne pas le bonus.
      ja: ブロックしたクリーチャーを除去しても、修整は得られない。
    cumulative:
      rules: [702.68b]
      en: If a creature has this ability several times, each instance triggers.
      fr: Si une créature a plusieurs fois cette capacité, chacune se déclenche.
      ja: クリーチャーがこの能力を複数持つなら、それぞれが誘発する。
  explanations:
    702.68a:
      en: Frenzy triggers once it is settled that the creature is not blocked, so the +N/+0 comes before combat damage.
      fr: "La frénésie se déclenche dès qu'il est établi que la créature n'est pas bloquée : le +N/+0 précède donc les blessures de combat."
      ja: 激情はクリーチャーがブロックされないと決まったときに誘発するので、+N/+0は戦闘ダメージに間に合う。
