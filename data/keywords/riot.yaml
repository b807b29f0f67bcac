# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
riot:
  kind: KeywordAbility
  rules: [702.136]
  en: [{text: riot, evidence: glossary 2026-08-07}]
  fr: [{text: émeute, evidence: card Skarrgan Hellkite}]
  ja: [{text: 暴動, reading: ぼうどう, evidence: glossary 2026-01-16}]
  definition:
    en: As this creature enters, choose between haste and a +1/+1 counter for it.
    fr: Au moment où cette créature arrive, choisissez pour elle entre la célérité et un marqueur +1/+1.
    ja: このクリーチャーが出る際、速攻か＋１/＋１カウンターのどちらを与えるかを選ぶ。
  first_set: RNA
  appears_on: [creature]
  related: [unleash, haste]
  abilities:
    choice:
      kind: static-ability
      zones: [battlefield]
      rules: [702.136a]
      en: Haste or a counter
      fr: La célérité ou un marqueur
      ja: 速攻かカウンター
  notes:
    lasting-haste:
      rules: [702.136a, 611.2a]
      en: The haste does not wear off with the turn.
      fr: La célérité ne disparaît pas avec le tour.
      ja: この速攻はターンが終わってもなくならない。
    several-instances:
      rules: [702.136b]
      en: Each instance is a separate choice, so two can give both benefits.
      fr: "Chaque occurrence est un choix distinct : deux peuvent donner les deux avantages."
      ja: それぞれ別に選ぶので、２つあれば両方の恩恵を得られる。
  explanations:
    702.136a:
      en: The permanent can take an extra +1/+1 counter as it enters; failing that, it gets haste. The choice does not use the stack.
      fr: Le permanent peut prendre un marqueur +1/+1 de plus en arrivant ; à défaut, il acquiert la célérité. Ce choix n'utilise pas la pile.
      ja: パーマネントは出る際に＋１/＋１カウンターを追加で得られ、得なければ速攻を持つ。この選択はスタックを使わない。
