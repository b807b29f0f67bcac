# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
eerie:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: eerie, evidence: rule 207.2c}]
  fr: [{text: angoisse, evidence: card Entity Tracker}]
  ja: [{text: 違和感, reading: いわかん, evidence: card Entity Tracker}]
  definition:
    en: Marks abilities that trigger when an enchantment enters on your side, or when you fully unlock a Room.
    fr: Signale des capacités qui se déclenchent quand un enchantement arrive de votre côté, ou quand vous déverrouillez entièrement une pièce.
    ja: 自分の側にエンチャントが出たときや、部屋を完全に開放したときに誘発する能力を示す。
  related: [constellation]
