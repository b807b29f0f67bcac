# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
persist:
  kind: KeywordAbility
  rules: [702.79]
  en: [{text: persist, evidence: glossary 2026-08-07}]
  fr: [{text: persistance, evidence: card Puppeteer Clique}]
  ja: [{text: 頑強, reading: がんきょう, evidence: glossary 2026-01-16}]
  definition:
    en: When this creature dies with no -1/-1 counter, it returns to the battlefield with such a counter.
    fr: Quand cette créature meurt sans marqueur -1/-1, elle revient sur le champ de bataille avec un tel marqueur.
    ja: このクリーチャーは、－１/－１カウンターなしで死亡すると、そのカウンターを得て戦場に戻る。
  first_set: SHM
  appears_on: [creature]
  related: [undying]
  abilities:
    return:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.79a]
      en: Come back weakened
      fr: Revenir affaiblie
      ja: 弱くなって戻る
  notes:
    counters-cancel:
      rules: [702.79a, 704.5q]
      en: A +1/+1 counter cancels the -1/-1 counter, so the creature can come back again.
      fr: "Un marqueur +1/+1 annule le marqueur -1/-1 : la créature peut donc revenir encore."
      ja: ＋１/＋１カウンターは－１/－１カウンターと相殺されるので、クリーチャーは再び戻れるようになる。
    tokens:
      rules: [111.7, 111.8]
      en: A token never comes back, even with persist.
      fr: Un jeton ne revient jamais, même avec la persistance.
      ja: トークンは、頑強を持っていても戻らない。
  explanations:
    702.79a:
      en: Persist looks at the permanent just before it died. If it bore no -1/-1 counter, it returns to the battlefield under its owner's control with such a counter.
      fr: La persistance regarde le permanent juste avant sa mort. S'il ne portait aucun marqueur -1/-1, il revient sur le champ de bataille sous le contrôle de son propriétaire avec un tel marqueur.
      ja: 頑強は死亡する直前のパーマネントを見る。－１/－１カウンターがなかったなら、そのカウンターを得てオーナーのコントロール下で戦場に戻る。
