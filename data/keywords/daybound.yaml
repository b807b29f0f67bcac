# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
daybound:
  kind: KeywordAbility
  rules: [702.145]
  en: [{text: daybound, evidence: glossary 2026-08-07}]
  fr: [{text: diurne, evidence: "card Tovolar, Dire Overlord // Tovolar, the Midnight Scourge"}]
  ja: [{text: 日暮, reading: ひぐれ, evidence: glossary 2026-01-16}]
  definition:
    en: The permanent shows its front face by day and its back face by night. If it is neither day nor night while you control it, it becomes day.
    fr: Le permanent montre son recto le jour et son verso la nuit. S'il ne fait ni jour ni nuit alors que vous le contrôlez, le jour se lève.
    ja: パーマネントは昼には第１面、夜には第２面を表にする。これをコントロールしていて昼でも夜でもなければ、昼になる。
  first_set: MID
  appears_on: [creature, planeswalker, enchantment]
  related: [nightbound, transform]
  abilities:
    enter:
      kind: static-ability
      zones: [battlefield, stack]
      rules: [702.145b]
      en: Enter transformed at night
      fr: Arriver transformé la nuit
      ja: 夜には変身した状態で出る
    transform:
      kind: static-ability
      zones: [battlefield]
      rules: [702.145b]
      en: Transform when night falls
      fr: Se transformer quand la nuit tombe
      ja: 夜になると変身する
    restriction:
      kind: static-ability
      zones: [battlefield]
      rules: [702.145b]
      en: Transform in no other way
      fr: Ne se transformer d'aucune autre façon
      ja: 他の方法では変身しない
  notes:
    no-other-way:
      rules: [702.145b]
      en: Other effects cannot transform the permanent.
      fr: Les autres effets ne peuvent pas transformer le permanent.
      ja: 他の効果ではこのパーマネントを変身させられない。
    active-player:
      rules: [731.2a]
      en: Night falls after a turn whose active player cast no spells, whatever the others cast.
      fr: La nuit tombe après un tour dont le joueur actif n'a lancé aucun sort, quoi que les autres aient lancé.
      ja: 他の者が何を唱えても、アクティブ・プレイヤーが呪文を唱えなかったターンの後は夜になる。
    back-to-day:
      rules: [731.2b]
      en: Day returns after a turn whose active player cast at least two spells. Spells from anyone else do not count.
      fr: Le jour revient après un tour dont le joueur actif a lancé au moins deux sorts. Les sorts des autres ne comptent pas.
      ja: 昼に戻るのは、アクティブ・プレイヤーが呪文を２つ以上唱えたターンの後である。他の者の呪文は数えない。
  explanations:
    702.145b:
      en: At night, the card enters already transformed. A permanent already present transforms as night falls, and nothing else can make it do so.
      fr: La nuit, la carte arrive déjà transformée. Un permanent déjà présent se transforme quand la nuit tombe, et rien d'autre ne peut l'y amener.
      ja: 夜には、カードは初めから変身した状態で出る。すでにあるパーマネントは夜になる際に変身し、それ以外の方法は効かない。
