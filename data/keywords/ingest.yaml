# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ingest:
  kind: KeywordAbility
  rules: [702.115]
  en: [{text: ingest, evidence: glossary 2026-08-07}]
  fr: [{text: ingestion, evidence: card Culling Drone}]
  ja: [{text: 嚥下, reading: えんげ, evidence: glossary 2026-01-16}]
  definition:
    en: A player who takes combat damage from the creature exiles their library's top card.
    fr: Un joueur qui subit des blessures de combat de la créature exile la carte du dessus de sa bibliothèque.
    ja: そのクリーチャーから戦闘ダメージを受けたプレイヤーは、ライブラリーの一番上のカードを追放する。
  first_set: BFZ
  appears_on: [creature]
  related: [mill, devoid]
  abilities:
    exile-top:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.115a]
      en: Exile the top card
      fr: Exiler la carte du dessus
      ja: 一番上のカードを追放する
  notes:
    single-card:
      rules: [702.115a, 406.3]
      en: Whatever the amount of damage, a single card is exiled, face up.
      fr: Quel que soit le nombre de blessures, une seule carte est exilée, face visible.
      ja: ダメージの量によらず、カード1枚だけが表向きで追放される。
    empty-library:
      rules: [702.115a, 121.4]
      en: "With an empty library nothing happens: ingest does not make the player lose."
      fr: "Avec une bibliothèque vide, rien ne se passe : l'ingestion ne fait pas perdre le joueur."
      ja: ライブラリーが空なら何も起こらず、嚥下でプレイヤーが敗北することはない。
  explanations:
    702.115a:
      en: Only combat damage to a player triggers ingest. The exiled card comes from the top of that player's library.
      fr: Seules les blessures de combat à un joueur déclenchent l'ingestion. La carte exilée vient du dessus de la bibliothèque de ce joueur.
      ja: 嚥下はプレイヤーへの戦闘ダメージでのみ誘発する。追放されるのは、そのプレイヤーのライブラリーの一番上のカードである。
