# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
outlast:
  kind: KeywordAbility
  rules: [702.107]
  en: [{text: outlast, evidence: glossary 2026-08-07}]
  fr: [{text: résilience, evidence: card Abzan Falconer}]
  ja: [{text: 長久, reading: ちょうきゅう, evidence: glossary 2026-01-16}]
  definition:
    en: As a sorcery, pay the cost and tap the creature to give it a +1/+1 counter.
    fr: Comme un rituel, payez le coût et engagez la créature pour lui donner un marqueur +1/+1.
    ja: ソーサリーとして、コストを支払いクリーチャーをタップして、+1/+1カウンターを与える。
  first_set: KTK
  appears_on: [creature]
  related: [level-up, adapt]
  abilities:
    tap-to-grow:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.107a]
      en: Tap for a +1/+1 counter
      fr: L'engager pour un marqueur +1/+1
      ja: タップして+1/+1カウンターを得る
  notes:
    must-wait:
      rules: [702.107a, 302.6]
      en: The cost includes {T}, so a new creature must wait unless it has haste.
      fr: "Le coût inclut {T} : une nouvelle créature doit attendre, à moins qu'elle ait la célérité."
      ja: コストに{T}を含むので、出たばかりのクリーチャーは速攻がなければ待つ必要がある。
    own-turn:
      rules: [602.5d]
      en: You cannot use it on an opponent's turn, for instance after blocking.
      fr: Vous ne pouvez pas l'utiliser au tour d'un adversaire, par exemple après avoir bloqué.
      ja: ブロックした後など、対戦相手のターンには使えない。
  explanations:
    702.107a:
      en: This activated ability requires {T} on top of the printed cost and has the timing of a sorcery. The +1/+1 counter goes on the creature itself.
      fr: Cette capacité activée demande {T} en plus du coût imprimé et s'utilise aux mêmes moments qu'un rituel. Le marqueur +1/+1 va sur la créature elle-même.
      ja: この起動型能力は記載のコストに加えて{T}を要し、タイミングはソーサリーと同じである。+1/+1カウンターはそのクリーチャー自身に置く。
