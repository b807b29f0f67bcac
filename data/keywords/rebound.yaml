# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
rebound:
  kind: KeywordAbility
  rules: [702.88]
  en: [{text: rebound, evidence: glossary 2026-08-07}]
  fr: [{text: rebond, evidence: card Narset Transcendent}]
  ja: [{text: 反復, reading: はんぷく, evidence: glossary 2026-01-16}]
  definition:
    en: Cast from your hand, this spell is exiled as it resolves. You may cast it again for free at your next upkeep.
    fr: Lancé depuis votre main, ce sort est exilé en se résolvant. Vous pouvez le lancer de nouveau gratuitement à votre prochain entretien.
    ja: 手札から唱えたこの呪文は、解決の際に追放される。次の自分のアップキープに、無償で再び唱えてもよい。
  first_set: ROE
  appears_on: [instant, sorcery]
  related: [suspend, flashback]
  abilities:
    exile:
      kind: static-ability
      zones: [stack]
      rules: [702.88a]
      en: Exile it to cast it again
      fr: L'exiler pour le lancer de nouveau
      ja: 追放して再び唱える
  notes:
    only-once:
      rules: [702.88a]
      en: Cast again from exile, the spell goes to the graveyard as usual, since it did not come from your hand.
      fr: Lancé de nouveau depuis l'exil, le sort va normalement au cimetière, puisqu'il ne vient pas de votre main.
      ja: 追放領域から再び唱えた呪文は、手札からではないので、通常どおり墓地へ行く。
    needs-resolution:
      rules: [702.88a, 608.2b]
      en: A spell that is countered, or whose targets are all illegal, does not come back.
      fr: Un sort contrecarré, ou dont toutes les cibles sont illégales, ne revient pas.
      ja: 打ち消された呪文や、対象がすべて不適正になった呪文は戻ってこない。
  explanations:
    702.88a:
      en: A resolving spell that came from your hand is exiled rather than going to the graveyard. A delayed triggered ability lets you cast it for free at your next upkeep.
      fr: Un sort venu de votre main est exilé en se résolvant au lieu d'aller au cimetière. Une capacité déclenchée retardée permet de le lancer gratuitement à votre prochain entretien.
      ja: 手札からの呪文は、解決の際に墓地へ行かず追放される。遅延誘発型能力により、次の自分のアップキープに無償で唱えられる。
