# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
survival:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: survival, evidence: rule 207.2c}]
  fr: [{text: survie, evidence: card Shrewd Storyteller}]
  ja: [{text: 生存, reading: せいぞん, evidence: card Shrewd Storyteller}]
  definition:
    en: Rewards having this creature tapped when your second main phase begins.
    fr: Récompense le fait que cette créature soit engagée quand votre deuxième phase principale commence.
    ja: 自分の第２メイン・フェイズの開始時に、このクリーチャーがタップ状態であれば利益を与える。
  related: [inspired]
