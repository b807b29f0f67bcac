# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
hellbent:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: hellbent, evidence: rule 207.2c}]
  fr: [{text: acharnement, evidence: card Gibbering Descent}]
  ja: [{text: 暴勇, reading: ぼうゆう, evidence: card Gibbering Descent}]
  definition:
    en: Marks a bonus that applies while your hand is empty.
    fr: Signale un bonus qui s'applique tant que votre main est vide.
    ja: 自分の手札が空である場合のボーナスを示す。
  related: [fateful-hour]
