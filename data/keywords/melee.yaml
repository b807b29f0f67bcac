# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
melee:
  kind: KeywordAbility
  rules: [702.121]
  en: [{text: melee, evidence: glossary 2026-08-07}]
  fr: [{text: mêlée, evidence: "card Adriana, Captain of the Guard"}]
  ja: [{text: 会戦, reading: かいせん, evidence: glossary 2026-01-16}]
  definition:
    en: When it attacks, the creature gets +1/+1 for the turn per opponent that you attacked in this combat.
    fr: Quand elle attaque, la créature gagne +1/+1 pour le tour par adversaire que vous avez attaqué dans ce combat.
    ja: クリーチャーは攻撃したとき、この戦闘で攻撃した対戦相手1人につき、そのターンの間+1/+1の修整を受ける。
  first_set: CN2
  appears_on: [creature]
  related: [myriad, battle-cry]
  abilities:
    attack-bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.121a]
      en: "+1/+1 per opponent attacked"
      fr: "+1/+1 par adversaire attaqué"
      ja: 攻撃した対戦相手ごとに+1/+1
  notes:
    players-only:
      rules: [702.121a]
      en: Attacking a planeswalker does not count as attacking its controller.
      fr: Attaquer un planeswalker ne revient pas à attaquer son contrôleur.
      ja: プレインズウォーカーを攻撃しても、そのコントローラーを攻撃したことにはならない。
    cumulative:
      rules: [702.121b]
      en: If a creature has this ability several times, each instance triggers.
      fr: Si une créature a plusieurs fois cette capacité, chacune se déclenche.
      ja: クリーチャーがこの能力を複数持つなら、それぞれが誘発する。
  explanations:
    702.121a:
      en: The bonus counts the different opponents you attacked, however many creatures you sent at each.
      fr: Le bonus compte les différents adversaires que vous avez attaqués, quel que soit le nombre de créatures envoyées sur chacun.
      ja: 修整は攻撃した対戦相手の人数で決まり、それぞれに向けたクリーチャーの数は関係しない。
