# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
recruit:
  kind: KeywordAction
  rules: [701.70]
  en: [{text: recruit, evidence: glossary 2026-08-07}]
  fr: [{text: recruter, evidence: model}]
  ja: [{text: 徴募, reading: ちょうぼ, evidence: model}]
  definition:
    en: To draw, then discard. If the discarded card is not a land, you get a white 1/1 Human Soldier token.
    fr: Piocher, puis se défausser. Si la carte défaussée n'est pas un terrain, vous obtenez un jeton Humain et Soldat blanc 1/1.
    ja: 引いてから捨てること。捨てたカードが土地でなければ、白の1/1の人間・兵士・トークンを得る。
  related: [connive]
  notes:
    compulsory:
      rules: [701.70a]
      en: You cannot decline to discard after drawing.
      fr: Vous ne pouvez pas refuser de vous défausser après avoir pioché.
      ja: 引いた後で、捨てるのを断ることはできない。
    any-card:
      rules: [701.70a, 701.9b]
      en: You may discard the very card that you drew.
      fr: Vous pouvez vous défausser de la carte même que vous avez piochée.
      ja: 引いたばかりのカードを捨ててもよい。
  explanations:
    701.70a:
      en: The token depends on what you discard, not on what you draw.
      fr: Le jeton dépend de ce dont vous vous défaussez, pas de ce que vous piochez.
      ja: トークンが出るかは、引いたものではなく捨てたもので決まる。
