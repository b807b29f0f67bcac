# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
power-up:
  kind: KeywordAbility
  rules: [702.193]
  en: [{text: power-up, evidence: glossary 2026-08-07}]
  fr: [{text: montée en puissance, evidence: model}]
  ja: [{text: パワーアップ, reading: ぱわーあっぷ, evidence: model}]
  definition:
    en: An ability that you can activate only once. On the turn the permanent enters, its mana cost is deducted from the price.
    fr: Une capacité que vous ne pouvez activer qu'une fois. Le tour où le permanent arrive, son coût de mana est déduit du prix.
    ja: 一度しか起動できない能力。パーマネントが戦場に出たターンには、そのマナ・コストの分だけ安くなる。
  related: [exhaust]
  abilities:
    single-use:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.193a]
      en: Single use, cheaper on arrival
      fr: Usage unique, moins cher à l'arrivée
      ja: 一度限りで、出た直後は安い
  notes:
    new-object:
      rules: [702.193a, 400.7]
      en: The limit does not reset each turn. A permanent that leaves and comes back can use it again.
      fr: La limite ne se réinitialise pas à chaque tour. Un permanent qui part et revient peut l'utiliser de nouveau.
      ja: 制限はターンごとには戻らない。パーマネントが離れて戻れば、再び使える。
    colored-discount:
      rules: [702.193b]
      en: The discount covers colored mana too, and any excess comes off the generic mana.
      fr: La réduction couvre aussi le mana coloré, et tout excédent est déduit du mana générique.
      ja: 減少は色マナにも及び、余った分は不特定マナから減らす。
  explanations:
    702.193a:
      en: The keyword limits an activated ability to a single use, and subtracts the permanent's mana cost if it entered this turn.
      fr: Le mot-clé limite une capacité activée à un seul usage, et soustrait le coût de mana du permanent s'il est arrivé ce tour-ci.
      ja: このキーワードは起動型能力を一度限りにし、このターンに戦場に出たならパーマネントのマナ・コストの分だけ安くする。
