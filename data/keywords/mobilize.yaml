# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mobilize:
  kind: KeywordAbility
  rules: [702.181]
  en: [{text: mobilize, evidence: glossary 2026-08-07}]
  fr: [{text: mobilisation, evidence: card Zurgo's Vanguard}]
  ja: [{text: 応召, reading: おうしょう, evidence: glossary 2026-01-16}]
  definition:
    en: When it attacks, N red 1/1 Warrior tokens join it, tapped and attacking. Sacrifice them at the next end step.
    fr: Quand elle attaque, N jetons Guerrier rouges 1/1 la rejoignent, engagés et attaquants. Sacrifiez-les à la prochaine étape de fin.
    ja: 攻撃したとき、赤の1/1の戦士・トークンN体がタップ状態かつ攻撃している状態で加わる。次の終了ステップにそれらを生け贄に捧げる。
  first_set: TDM
  appears_on: [creature]
  related: [myriad]
  abilities:
    create-warriors:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.181a]
      en: Create Warrior tokens
      fr: Créer des jetons Guerrier
      ja: 戦士・トークンを生成する
  notes:
    no-attack-triggers:
      rules: [508.3a, 508.4]
      en: The tokens do not trigger abilities that wait for a creature to attack.
      fr: Les jetons ne déclenchent pas les capacités qui attendent qu'une créature attaque.
      ja: トークンは、クリーチャーが攻撃したときの能力を誘発させない。
    free-choice:
      rules: [508.4]
      en: The tokens need not attack the same player as the creature.
      fr: Les jetons n'ont pas à attaquer le même joueur que la créature.
      ja: トークンは、そのクリーチャーと同じプレイヤーを攻撃しなくてもよい。
  explanations:
    702.181a:
      en: The N tokens are created already attacking. They remain after combat, and are sacrificed at the beginning of the following end step.
      fr: Les N jetons sont créés déjà attaquants. Ils restent après le combat et sont sacrifiés au début de la prochaine étape de fin.
      ja: N体のトークンは攻撃している状態で生成される。戦闘後も残り、次の終了ステップの開始時に生け贄に捧げる。
