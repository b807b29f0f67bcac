# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
flash:
  kind: KeywordAbility
  core: true
  rules: [702.8]
  en: [{text: flash, evidence: glossary 2026-08-07}]
  fr: [{text: flash, evidence: card Mistbind Clique}]
  ja: [{text: 瞬速, reading: しゅんそく, evidence: card Mistbind Clique}]
  definition:
    en: A keyword that gives a card the timing of an instant.
    fr: Un mot-clé qui permet de jouer une carte aux mêmes moments qu'un éphémère.
    ja: インスタントと同じタイミングでカードをプレイできるようにするキーワード。
  first_set: TSP
  appears_on: [creature, artifact, enchantment, planeswalker]
  related: [instant]
  abilities:
    instant-timing:
      kind: static-ability
      zones: [hand, graveyard, exile, library, command]
      rules: [702.8a]
      en: Play it with the timing of an instant
      fr: La jouer comme un éphémère
      ja: インスタントのタイミングでプレイする
  notes:
    no-haste:
      rules: [302.6]
      en: "Flash is not haste: the creature can block at once, but must wait to attack."
      fr: "Le flash n'est pas la célérité : la créature peut bloquer aussitôt, mais doit attendre pour attaquer."
      ja: 瞬速は速攻ではない。クリーチャーはすぐブロックできるが、攻撃するには待つ必要がある。
    no-new-zone:
      rules: [702.8a]
      en: Flash alone does not let you cast a card from your graveyard.
      fr: Le flash seul ne permet pas de lancer une carte depuis votre cimetière.
      ja: 瞬速だけでは、墓地からカードを唱えることはできない。
  explanations:
    702.8a:
      en: Wherever you are allowed to play the card from, flash gives it the timing of an instant.
      fr: D'où que vous ayez le droit de jouer la carte, le flash permet de le faire aux mêmes moments qu'un éphémère.
      ja: カードをどこからプレイできる場合でも、瞬速はインスタントと同じタイミングを与える。
