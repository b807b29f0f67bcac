# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
suspect:
  kind: KeywordAction
  rules: [701.60]
  en: [{text: suspect, evidence: rule 701.60}]
  fr: [{text: suspecter, evidence: card Airtight Alibi}]
  ja:
    - {text: 容疑をかける, reading: ようぎをかける, evidence: card Airtight Alibi}
    - {text: 容疑, reading: ようぎ, evidence: card Airtight Alibi}
  definition:
    en: To mark a creature so that it has menace and cannot block.
    fr: Marquer une créature pour qu'elle ait la menace et ne puisse pas bloquer.
    ja: クリーチャーに印を付け、威迫を持ちブロックできない状態にすること。
  related: [menace, goad]
  notes:
    not-copied:
      rules: [701.60b]
      en: A copy of the creature is not suspected.
      fr: Une copie de la créature n'est pas suspectée.
      ja: そのクリーチャーのコピーには、容疑はかかっていない。
    abilities-lost:
      rules: [701.60b]
      en: Losing all abilities leaves it suspected.
      fr: Perdre toutes ses capacités la laisse suspectée.
      ja: 能力をすべて失っても、容疑は残る。
  explanations:
    701.60a:
      en: The status has no time limit. It ends when the creature leaves the battlefield or an effect lifts it.
      fr: Cet état n'a pas de limite de temps. Il cesse quand la créature quitte le champ de bataille ou qu'un effet le lève.
      ja: この状態に期限はない。クリーチャーが戦場を離れるか、効果で解かれると終わる。
