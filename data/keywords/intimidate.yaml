# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
intimidate:
  kind: KeywordAbility
  rules: [702.13]
  en: [{text: intimidate, evidence: glossary 2026-08-07}]
  fr: [{text: intimidation, evidence: card Forlorn Pseudamma}]
  ja: [{text: 威嚇, reading: いかく, evidence: glossary 2026-01-16}]
  definition:
    en: To block it, a creature must be an artifact or have a color in common with it.
    fr: Pour la bloquer, une créature doit être un artefact ou avoir une couleur en commun avec elle.
    ja: これをブロックするクリーチャーは、アーティファクトであるか、共通の色を持つ必要がある。
  first_set: ZEN
  appears_on: [creature]
  related: [fear, menace]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.13a, 702.13b]
      en: Restricts which creatures can block it
      fr: Limite les créatures qui peuvent la bloquer
      ja: ブロックできるクリーチャーを制限する
  notes:
    colorless:
      rules: [702.13b]
      en: If it is colorless, only artifact creatures can block it.
      fr: Si elle est incolore, seules les créatures-artefacts peuvent la bloquer.
      ja: これが無色なら、アーティファクト・クリーチャーしかブロックできない。
    color-change:
      rules: [509.1h]
      en: Once it is blocked, changing its color changes nothing.
      fr: Une fois qu'elle est bloquée, changer sa couleur ne change rien.
      ja: ブロックされた後に色を変えても、何も変わらない。
  explanations:
    702.13b:
      en: Each creature that blocks it must qualify, either as an artifact or through any shared color.
      fr: "Chaque créature qui la bloque doit remplir une condition : être un artefact ou partager une couleur avec elle."
      ja: これをブロックする各クリーチャーは、アーティファクトであるか、いずれかの色が共通していなければならない。
