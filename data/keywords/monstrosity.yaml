# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
monstrosity:
  kind: KeywordAction
  rules: [701.37]
  en: [{text: monstrosity, evidence: glossary 2026-08-07}]
  fr: [{text: monstruosité, evidence: card Wildfire Cerberus}]
  ja: [{text: 怪物化, reading: かいぶつか, evidence: glossary 2026-01-16}]
  definition:
    en: To give a permanent N +1/+1 counters and make it monstrous, unless it already is.
    fr: Donner N marqueurs +1/+1 à un permanent et le rendre monstrueux, à moins qu'il ne le soit déjà.
    ja: パーマネントがまだ怪物的でなければ、+1/+1カウンターをN個置いて怪物的にすること。
  related: [adapt]
  notes:
    stays-monstrous:
      rules: [701.37b]
      en: It stays monstrous after losing its counters or abilities.
      fr: Il reste monstrueux après avoir perdu ses marqueurs ou ses capacités.
      ja: カウンターや能力を失っても、怪物的なままである。
    not-copied:
      rules: [701.37b]
      en: A copy does not start out monstrous.
      fr: Une copie n'est pas monstrueuse au départ.
      ja: コピーは、最初は怪物的ではない。
  explanations:
    701.37a:
      en: The check comes when the ability resolves, so activating again is legal but gives nothing more.
      fr: "La vérification a lieu quand la capacité se résout : l'activer de nouveau est légal, mais ne donne rien de plus."
      ja: 確認は能力の解決時に行うので、再び起動することは適正だが、それ以上は何も得られない。
