# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
poisonous:
  kind: KeywordAbility
  rules: [702.70]
  en: [{text: poisonous, evidence: glossary 2026-08-07}]
  fr: [{text: empoisonnement, evidence: card Snake Cult Initiation}]
  ja: [{text: 有毒, reading: ゆうどく, evidence: glossary 2026-01-16}]
  definition:
    en: A player who takes combat damage from this creature then receives N poison counters.
    fr: Un joueur qui subit des blessures de combat de cette créature reçoit ensuite N marqueurs « poison ».
    ja: このクリーチャーから戦闘ダメージを受けたプレイヤーは、その後に毒カウンターN個を得る。
  first_set: FUT
  appears_on: [creature]
  related: [toxic, infect]
  abilities:
    poison:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.70a]
      en: Give poison counters
      fr: Donner des marqueurs « poison »
      ja: 毒カウンターを与える
  notes:
    uses-the-stack:
      rules: [702.70a, 702.164c]
      en: Unlike toxic, it uses the stack, so players can respond.
      fr: "Contrairement à toxique, il utilise la pile : les joueurs peuvent répondre."
      ja: 毒性と違ってスタックを使うので、プレイヤーは対応できる。
    life-too:
      rules: [702.70a, 120.3a]
      en: The player still loses life from the damage.
      fr: Les blessures font quand même perdre des points de vie au joueur.
      ja: プレイヤーはダメージによってライフも失う。
  explanations:
    702.70a:
      en: Poisonous triggers on combat damage to a player. It gives N poison counters, whatever the amount dealt.
      fr: L'empoisonnement se déclenche sur des blessures de combat à un joueur. Il donne N marqueurs « poison », quelle que soit la quantité infligée.
      ja: 有毒はプレイヤーへの戦闘ダメージで誘発する。与えた点数に関係なく、毒カウンターN個を与える。
