# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
create:
  kind: KeywordAction
  core: true
  rules: [701.7]
  en: [{text: create, evidence: glossary 2026-08-07}]
  fr: [{text: créer, evidence: card The Cave of Two Lovers}]
  ja: [{text: 生成する, reading: せいせいする, evidence: glossary 2026-01-16}]
  definition:
    en: To bring a new token onto the battlefield.
    fr: Faire apparaître un nouveau jeton sur le champ de bataille.
    ja: 新しいトークンを戦場に生み出すこと。
  related: [token, populate]
  notes:
    old-wording:
      rules: [701.7c]
      en: Old cards that put tokens onto the battlefield create them too.
      fr: Les anciennes cartes qui mettent des jetons sur le champ de bataille les créent aussi.
      ja: トークンを戦場に出すと書かれた古いカードも、それを生成する。
    replacement-order:
      rules: [701.7b]
      en: An effect that modifies how tokens are created sees them before continuous effects alter them.
      fr: Un effet qui modifie la façon de créer des jetons les voit avant que les effets continus ne les altèrent.
      ja: トークンの生成を変える効果は、継続的効果で変わる前の状態を見る。
  explanations:
    701.7a:
      en: The tokens appear directly on the battlefield, as the instruction describes them.
      fr: Les jetons apparaissent directement sur le champ de bataille, tels que l'instruction les décrit.
      ja: トークンは、指示されたとおりの姿で直接戦場に現れる。
