# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
populate:
  kind: KeywordAction
  rules: [701.36]
  en: [{text: populate, evidence: glossary 2026-08-07}]
  fr: [{text: peupler, evidence: card Wake the Reflections}]
  ja: [{text: 居住, reading: きょじゅう, evidence: glossary 2026-01-16}]
  definition:
    en: To create a copy of a creature token that you control.
    fr: Créer une copie d'un jeton de créature que vous contrôlez.
    ja: 自分がコントロールするクリーチャー・トークンのコピーを生成すること。
  related: [create, proliferate]
  notes:
    no-counters:
      rules: [707.2]
      en: The copy gets none of the original's counters or temporary bonuses.
      fr: La copie ne reçoit ni les marqueurs ni les bonus temporaires de l'original.
      ja: コピーは、元のカウンターや一時的な強化を受け継がない。
    needs-token:
      rules: [701.36b]
      en: With no creature token, you get nothing.
      fr: Sans jeton de créature, vous n'obtenez rien.
      ja: クリーチャー・トークンがなければ、何も得られない。
  explanations:
    701.36a:
      en: You pick the token as you follow the instruction, without targeting it.
      fr: Vous choisissez le jeton en suivant l'instruction, sans le cibler.
      ja: トークンは指示の実行時に選び、対象には取らない。
