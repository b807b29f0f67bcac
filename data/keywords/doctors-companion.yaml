# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
doctors-companion:
  kind: KeywordAbility
  rules: [702.124]
  en: [{text: Doctor's companion, evidence: glossary 2026-08-07}]
  fr: [{text: compagnon du Docteur, evidence: card Yasmin Khan}]
  ja: [{text: ドクターのコンパニオン, reading: どくたーのこんぱにおん, evidence: glossary 2026-01-16}]
  definition:
    en: This card and a legendary Time Lord Doctor can be your two commanders.
    fr: Cette carte et un Seigneur du Temps et Docteur légendaire peuvent être vos deux commandants.
    ja: このカードと伝説のタイムロード・ドクターの２枚を統率者にできる。
  first_set: WHO
  appears_on: [creature]
  related: [partner, choose-a-background]
  abilities:
    second-commander:
      kind: static-ability
      zones: []
      rules: [702.124a, 702.124m]
      en: Allow a second commander
      fr: Permettre un second commandant
      ja: ２枚目の統率者を認める
  notes:
    exact-types:
      rules: [702.124m]
      en: The Doctor must have no further creature types, so changeling does not qualify.
      fr: "Le Docteur ne doit avoir aucun autre type de créature : le changelin ne convient donc pas."
      ja: ドクターは他のクリーチャー・タイプを持ってはならず、多相では条件を満たさない。
    needs-a-doctor:
      rules: [702.124f, 702.124m]
      en: Two cards with this ability do not pair up; the Doctor does not need it.
      fr: Deux cartes avec cette capacité ne s'associent pas ; le Docteur n'en a pas besoin.
      ja: この能力を持つカード２枚では組めない。ドクターの側には不要である。
