# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
prowl:
  kind: KeywordAbility
  rules: [702.76]
  en: [{text: prowl, evidence: glossary 2026-08-07}]
  fr: [{text: incursion, evidence: card Latchkey Faerie}]
  ja: [{text: 徘徊, reading: はいかい, evidence: glossary 2026-01-16}]
  definition:
    en: An alternative cost, available once a source of yours that shares a creature type with the spell has dealt combat damage to a player this turn.
    fr: Un coût alternatif, disponible dès qu'une de vos sources partageant un type de créature avec le sort a infligé des blessures de combat à un joueur ce tour-ci.
    ja: 呪文と共通のクリーチャー・タイプを持つ自分の発生源が、このターンにプレイヤーへ戦闘ダメージを与えていれば使える代替コスト。
  first_set: MOR
  appears_on: [creature, sorcery, instant, kindred]
  related: [freerunning, spectacle]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.76a]
      en: Pay the prowl cost
      fr: Payer le coût d'incursion
      ja: 徘徊コストを支払う
  notes:
    source-may-leave:
      rules: [702.76a]
      en: The creature that dealt the damage need not still be on the battlefield.
      fr: La créature qui a infligé les blessures n'a pas besoin d'être encore sur le champ de bataille.
      ja: ダメージを与えたクリーチャーが戦場に残っている必要はない。
    timing:
      rules: [702.76a, 117.1a]
      en: "Prowl does not change timing: a sorcery waits for a main phase after combat."
      fr: "L'incursion ne change pas le moment permis : un rituel attend une phase principale après le combat."
      ja: 徘徊はタイミングを変えない。ソーサリーは戦闘の後のメイン・フェイズまで待つ。
  explanations:
    702.76a:
      en: Prowl needs combat damage to a player earlier this turn. At that moment, the source had to be under your control and share a creature type with the spell.
      fr: L'incursion exige des blessures de combat à un joueur plus tôt ce tour-ci. À ce moment, la source devait être sous votre contrôle et partager un type de créature avec le sort.
      ja: 徘徊には、このターンのプレイヤーへの戦闘ダメージが必要である。その時点で発生源を自分がコントロールしており、それが呪文と共通のクリーチャー・タイプを持っていなければならない。
