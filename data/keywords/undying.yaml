# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
undying:
  kind: KeywordAbility
  rules: [702.93]
  en: [{text: undying, evidence: glossary 2026-08-07}]
  fr: [{text: survivance, evidence: card Flayer of the Hatebound}]
  ja: [{text: 不死, reading: ふし, evidence: glossary 2026-01-16}]
  definition:
    en: If this creature dies without a +1/+1 counter, it returns to the battlefield with such a counter.
    fr: Si cette créature meurt sans marqueur +1/+1, elle revient sur le champ de bataille avec un tel marqueur.
    ja: このクリーチャーは、＋１/＋１カウンターなしで死亡すると、そのカウンターを得て戦場に戻る。
  first_set: DKA
  appears_on: [creature]
  related: [persist]
  abilities:
    return:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.93a]
      en: Come back stronger
      fr: Revenir renforcée
      ja: 強くなって戻る
  notes:
    lethal-counters:
      rules: [702.93a, 704.8]
      en: If -1/-1 counters kill it while it has a +1/+1 counter, it does not come back.
      fr: Si des marqueurs -1/-1 la tuent alors qu'elle a un marqueur +1/+1, elle ne revient pas.
      ja: ＋１/＋１カウンターがある状態で－１/－１カウンターに倒された場合は戻らない。
    graveyard-first:
      rules: [702.93a, 400.7]
      en: The card goes to the graveyard first, where it can be exiled in response.
      fr: La carte va d'abord au cimetière, où elle peut être exilée en réponse.
      ja: カードはいったん墓地へ行くので、対応して追放されうる。
  explanations:
    702.93a:
      en: Undying triggers when a permanent dies with no +1/+1 counter, from any origin. The card returns to the battlefield under its owner's control with such a counter.
      fr: La survivance se déclenche quand un permanent meurt sans aucun marqueur +1/+1, quelle qu'en soit l'origine. La carte revient sur le champ de bataille sous le contrôle de son propriétaire avec un tel marqueur.
      ja: 不死は、由来を問わず＋１/＋１カウンターのないパーマネントが死亡したときに誘発する。カードはそのカウンターを得てオーナーのコントロール下で戦場に戻る。
