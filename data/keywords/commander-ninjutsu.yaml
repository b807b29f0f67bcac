# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
commander-ninjutsu:
  kind: KeywordAbility
  rules: [702.49]
  en: [{text: commander ninjutsu, evidence: glossary 2026-08-07}]
  fr: [{text: ninjutsu de commandant, evidence: model}]
  ja: [{text: 上忍術, reading: じょうにんじゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: "Ninjutsu that also works from the command zone: pay the cost and return an unblocked creature of yours to hand, and this card enters tapped and attacking."
    fr: "Un ninjutsu qui fonctionne aussi depuis la zone de commandement : payez le coût et renvoyez en main une de vos créatures non-bloquées, et cette carte arrive engagée et attaquante."
    ja: 統率領域からも使える忍術。コストを支払い、ブロックされていない自分のクリーチャーを手札に戻すと、このカードがタップ状態で攻撃している状態で出る。
  appears_on: [creature]
  related: [ninjutsu]
  abilities:
    swap:
      kind: activated-ability
      zones: [hand, command]
      rules: [702.49d]
      en: Replace an unblocked creature
      fr: Remplacer une créature non-bloquée
      ja: ブロックされていないクリーチャーと入れ替わる
  notes:
    no-tax:
      rules: [702.49d, 903.8]
      en: The card is not cast, so the commander tax neither applies nor rises.
      fr: "La carte n'est pas lancée : la taxe de commandant ne s'applique donc pas et n'augmente pas."
      ja: カードを唱えないので、統率者税はかからず、増えもしない。
    same-defender:
      rules: [702.49c]
      en: It attacks whatever the returned creature was attacking; you do not choose.
      fr: Elle attaque ce qu'attaquait la créature renvoyée ; vous ne choisissez pas.
      ja: 戻したクリーチャーが攻撃していた先を攻撃し、選び直せない。
