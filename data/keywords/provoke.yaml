# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
provoke:
  kind: KeywordAbility
  rules: [702.39]
  en: [{text: provoke, evidence: glossary 2026-08-07}]
  fr: [{text: provocation, evidence: card Swooping Talon}]
  ja: [{text: 挑発, reading: ちょうはつ, evidence: glossary 2026-01-16}]
  definition:
    en: When this creature attacks, you may untap a target creature of the defending player and make it block this attacker if it can.
    fr: Quand cette créature attaque, vous pouvez dégager une créature ciblée du joueur défenseur et l'obliger à bloquer cet attaquant si elle le peut.
    ja: このクリーチャーが攻撃したとき、防御プレイヤーのクリーチャーを対象としてアンタップし、可能ならこれをブロックさせてもよい。
  first_set: LGN
  appears_on: [creature]
  related: [goad]
  abilities:
    force-block:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.39a]
      en: Make a creature block
      fr: Obliger une créature à bloquer
      ja: クリーチャーにブロックさせる
  notes:
    restrictions:
      rules: [509.1b, 509.1c]
      en: "It forces no illegal block: evasion such as flying still applies."
      fr: "Elle n'oblige pas à bloquer illégalement : une évasion comme le vol s'applique toujours."
      ja: 不正なブロックは強制できない。飛行などの回避は有効なままである。
    other-blockers:
      rules: [702.39a]
      en: Other creatures may still block the attacker too.
      fr: D'autres créatures peuvent aussi bloquer l'attaquant.
      ja: 他のクリーチャーも、その攻撃クリーチャーをブロックできる。
  explanations:
    702.39a:
      en: Provoke triggers on attacking and is optional. If you use it, the target untaps and must block this creature in this combat if possible.
      fr: La provocation se déclenche à l'attaque et reste facultative. Si vous l'utilisez, la cible se dégage et doit si possible bloquer cette créature pendant ce combat.
      ja: 挑発は攻撃時に誘発し、使うかは任意である。使えば対象はアンタップし、この戦闘で可能ならこのクリーチャーをブロックする。
