# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
toxic:
  kind: KeywordAbility
  rules: [702.164]
  en: [{text: toxic, evidence: glossary 2026-08-07}]
  fr: [{text: toxique, evidence: card Plague Nurse}]
  ja: [{text: 毒性, reading: どくせい, evidence: glossary 2026-01-16}]
  definition:
    en: Besides losing life, a player who takes combat damage from this creature gets N poison counters.
    fr: En plus de perdre des points de vie, un joueur qui subit des blessures de combat de cette créature reçoit N marqueurs « poison ».
    ja: このクリーチャーから戦闘ダメージを受けたプレイヤーは、ライフを失うのに加えて毒カウンターN個を得る。
  first_set: ONE
  appears_on: [creature]
  related: [poisonous, infect]
  abilities:
    poison:
      kind: static-ability
      zones: [battlefield]
      rules: [702.164a, 702.164c]
      en: Give poison counters
      fr: Donner des marqueurs « poison »
      ja: 毒カウンターを与える
  notes:
    fixed-amount:
      rules: [702.164c]
      en: More damage does not mean more counters.
      fr: Plus de blessures ne donnent pas plus de marqueurs.
      ja: ダメージが増えても、カウンターは増えない。
    cumulative:
      rules: [702.164b]
      en: "Instances are cumulative: toxic 2 and toxic 1 give 3 counters."
      fr: "Les occurrences s'additionnent : toxique 2 et toxique 1 donnent 3 marqueurs."
      ja: 複数あれば合計する。毒性２と毒性１ならカウンターは３個である。
  explanations:
    702.164c:
      en: The poison counters are a result of the combat damage itself, with no use of the stack. The player gets the sum of the creature's toxic numbers.
      fr: Les marqueurs « poison » résultent des blessures de combat elles-mêmes, sans utiliser la pile. Le joueur reçoit la somme des nombres de toxique de la créature.
      ja: 毒カウンターは戦闘ダメージそのものの結果で、スタックを使わない。プレイヤーはクリーチャーの毒性の数値の合計を得る。
