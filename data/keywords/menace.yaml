# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
menace:
  kind: KeywordAbility
  core: true
  rules: [702.111]
  en: [{text: menace, evidence: glossary 2026-08-07}]
  fr: [{text: menace, evidence: card Sunset Saboteur}]
  ja: [{text: 威迫, reading: いはく, evidence: glossary 2026-01-16}]
  definition:
    en: It takes at least two creatures to block it.
    fr: Il faut au moins deux créatures pour la bloquer.
    ja: これをブロックするには、2体以上のクリーチャーが必要である。
  first_set: ORI
  appears_on: [creature, artifact]
  related: [intimidate, fear]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.111a, 702.111b]
      en: Cannot be blocked by a lone creature
      fr: Ne peut pas être bloquée par une créature seule
      ja: 単独のクリーチャーにはブロックされない
  notes:
    stays-blocked:
      rules: [509.1h]
      en: It stays blocked even if a creature that blocked it is removed afterwards.
      fr: Elle reste bloquée même si une créature qui l'a bloquée est éliminée ensuite.
      ja: ブロックしたクリーチャーが後で除去されても、ブロックされたままである。
    redundant:
      rules: [702.111c]
      en: Having menace more than once does not raise the number of creatures needed.
      fr: Avoir plusieurs fois la menace n'augmente pas le nombre de créatures requis.
      ja: 威迫を複数持っていても、必要なクリーチャーの数は増えない。
  explanations:
    702.111b:
      en: The defending player either blocks it with at least two creatures or lets it through.
      fr: Le joueur défenseur la bloque avec au moins deux créatures ou la laisse passer.
      ja: 防御プレイヤーは、2体以上のクリーチャーでブロックするか、通すかのどちらかである。
