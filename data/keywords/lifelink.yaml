# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
lifelink:
  kind: KeywordAbility
  core: true
  rules: [702.15]
  en: [{text: lifelink, evidence: glossary 2026-08-07}]
  fr: [{text: lien de vie, evidence: card Changeling Hero}]
  ja: [{text: 絆魂, reading: はんこん, evidence: card Changeling Hero}]
  definition:
    en: A keyword by which a source's damage also gains its controller as much life.
    fr: Un mot-clé par lequel les blessures d'une source font aussi gagner autant de points de vie à son contrôleur.
    ja: 発生源がダメージを与えると、そのコントローラーが同じ点数のライフを得るキーワード。
  first_set: FUT
  appears_on: [creature]
  related: [deathtouch]
  abilities:
    gain-life:
      kind: static-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.15a, 702.15d]
      en: Damage also gains life
      fr: Les blessures font aussi gagner des points de vie
      ja: ダメージでライフも得る
  notes:
    simultaneous:
      rules: [702.15b, 120.3f]
      en: The life is gained at the same time as the damage, without using the stack.
      fr: Les points de vie sont gagnés en même temps que les blessures, sans utiliser la pile.
      ja: ライフはダメージと同時に、スタックを使わずに得る。
    redundant:
      rules: [702.15f]
      en: Having lifelink more than once gives no extra life.
      fr: Avoir plusieurs fois le lien de vie ne donne pas plus de points de vie.
      ja: 絆魂を複数持っていても、得るライフは増えない。
  explanations:
    702.15b:
      en: Any damage from the source, in combat or not, gains its controller as much life. If it has none, its owner gains it.
      fr: Toutes les blessures de la source, en combat ou non, font gagner autant de points de vie à son contrôleur. À défaut, c'est son propriétaire qui les gagne.
      ja: 戦闘中かどうかを問わず、発生源のダメージと同じ点数のライフをコントローラーが得る。いなければオーナーが得る。
