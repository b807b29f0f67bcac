# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
harness:
  kind: KeywordAction
  rules: [701.64]
  en: [{text: harness, evidence: glossary 2026-08-07}]
  fr: [{text: exploiter la puissance, evidence: model}]
  ja: [{text: 装着, reading: そうちゃく, evidence: glossary 2026-01-16}]
  definition:
    en: To give a permanent a lasting status on which some of its abilities depend.
    fr: Donner à un permanent un état durable dont dépendent certaines de ses capacités.
    ja: パーマネントに、その能力の一部が働く条件となる持続的な状態を与えること。
  related: [monstrosity]
  notes:
    not-copied:
      rules: [701.64b]
      en: A copy of the permanent starts without that status.
      fr: Une copie du permanent commence sans cet état.
      ja: そのパーマネントのコピーは、この状態を持たずに始まる。
    until-it-leaves:
      rules: [701.64b]
      en: The status survives the loss of abilities, but not leaving the battlefield.
      fr: L'état survit à la perte des capacités, mais pas au départ du champ de bataille.
      ja: この状態は能力を失っても残るが、戦場を離れると消える。
  explanations:
    701.64a:
      en: The action only marks the permanent, and repeating it changes nothing.
      fr: L'action ne fait que marquer le permanent, et la répéter ne change rien.
      ja: この処理はパーマネントに印を付けるだけで、繰り返しても何も変わらない。
