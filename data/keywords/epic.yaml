# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
epic:
  kind: KeywordAbility
  rules: [702.50]
  en: [{text: epic, evidence: glossary 2026-08-07}]
  fr: [{text: épique, evidence: card Enduring Ideal}]
  ja: [{text: 歴伝, reading: れきでん, evidence: glossary 2026-01-16}]
  definition:
    en: Once the spell resolves, you can never cast spells again, but you get a copy of it in each of your upkeeps.
    fr: Une fois le sort résolu, vous ne pouvez plus jamais lancer de sorts, mais vous en obtenez une copie à chacun de vos entretiens.
    ja: この呪文が解決されると二度と呪文を唱えられないが、あなたのアップキープごとにそのコピーを得る。
  first_set: SOK
  appears_on: [sorcery]
  related: [paradigm, rebound]
  abilities:
    no-casting:
      kind: spell-ability
      zones: [stack]
      rules: [702.50a]
      en: Forbid casting spells
      fr: Interdire de lancer des sorts
      ja: 呪文を唱えることを禁じる
    copies:
      kind: spell-ability
      zones: [stack]
      rules: [702.50a]
      en: Copy in each upkeep
      fr: Copier à chaque entretien
      ja: アップキープごとにコピーする
  notes:
    other-actions:
      rules: [702.50b]
      en: You can still play lands, attack and activate abilities.
      fr: Vous pouvez toujours jouer des terrains, attaquer et activer des capacités.
      ja: 土地のプレイ、攻撃、能力の起動はその後も行える。
    no-growth:
      rules: [702.50a]
      en: The copies lack epic, so they do not multiply.
      fr: "Les copies n'ont pas l'épique : elles ne se multiplient donc pas."
      ja: コピーは歴伝を持たないので、増えていくことはない。
  explanations:
    702.50a:
      en: Resolving the spell bars you from casting for good. It also sets up a delayed triggered ability that copies it in each of your upkeeps, with new targets if you wish.
      fr: La résolution du sort vous interdit définitivement d'en lancer. Elle met aussi en place une capacité déclenchée retardée qui le copie à chacun de vos entretiens, avec de nouvelles cibles si vous le voulez.
      ja: 呪文が解決されると、以後は唱えることができない。さらに、あなたのアップキープごとにそれをコピーする遅延誘発型能力ができ、望むなら新しい対象を選べる。
