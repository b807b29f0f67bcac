# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
exile-action:
  kind: KeywordAction
  core: true
  rules: [701.13]
  en:
    - {text: exile, evidence: glossary 2026-08-07}
    - {text: remove from the game, status: outdated, evidence: glossary 2026-08-07}
    - {text: set aside, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: exiler, evidence: card Archenemy's Charm}
    - {text: retirer de la partie, status: outdated, evidence: card Grimoire Thief}
    - {text: bannir, status: forbidden, evidence: model}
  ja:
    - {text: 追放する, reading: ついほうする, evidence: card Final Judgment}
    - {text: ゲームから取り除く, reading: げーむからとりのぞく, status: outdated, evidence: glossary 2026-01-16}
    - {text: 脇に置く, reading: わきにおく, status: outdated, evidence: glossary 2026-01-16}
    - {text: 除外する, reading: じょがいする, status: forbidden, evidence: model}
  definition:
    en: To move an object to the exile zone.
    fr: Déplacer un objet vers la zone d'exil.
    ja: オブジェクトを追放領域へ移すこと。
  related: [destroy]
  notes:
    not-dying:
      rules: [700.4]
      en: A creature that is exiled does not die.
      fr: Une créature exilée ne meurt pas.
      ja: 追放されたクリーチャーは、死亡したことにならない。
    indestructible:
      rules: [701.13a, 702.12b]
      en: Indestructible does not stop it.
      fr: L'indestructible n'y change rien.
      ja: 破壊不能では防げない。
  explanations:
    701.13a:
      en: An object can be exiled from any zone, not only the battlefield.
      fr: Un objet peut être exilé depuis n'importe quelle zone, pas seulement le champ de bataille.
      ja: オブジェクトは、戦場に限らずどの領域からでも追放されうる。
