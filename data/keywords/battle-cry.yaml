# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
battle-cry:
  kind: KeywordAbility
  rules: [702.91]
  en: [{text: battle cry, evidence: glossary 2026-08-07}]
  fr: [{text: cri de guerre, evidence: card Sanguine Evangelist}]
  ja: [{text: 喊声, reading: かんせい, evidence: glossary 2026-01-16}]
  definition:
    en: When the creature attacks, the other attacking creatures get +1/+0 for the turn.
    fr: Quand la créature attaque, les autres créatures attaquantes gagnent +1/+0 pour le tour.
    ja: そのクリーチャーが攻撃すると、他の攻撃クリーチャーはそのターンの間+1/+0の修整を受ける。
  first_set: MBS
  appears_on: [creature]
  related: [exalted, melee]
  abilities:
    attacks:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.91a]
      en: Give the others +1/+0
      fr: Donner +1/+0 aux autres
      ja: 他を+1/+0する
  notes:
    each-other:
      rules: [702.91a, 702.91b]
      en: It does not boost its own creature, but two creatures with battle cry boost each other.
      fr: Il ne profite pas à sa propre créature, mais deux créatures avec le cri de guerre s'avantagent l'une l'autre.
      ja: そのクリーチャー自身は強化しないが、喊声を持つクリーチャー２体は互いを強化する。
    late-arrivals:
      rules: [702.91a, 611.2c]
      en: A creature that joins the attack after the ability resolves gets nothing.
      fr: Une créature qui rejoint l'attaque après la résolution de la capacité ne reçoit rien.
      ja: 能力の解決後に攻撃に加わったクリーチャーは何も得ない。
  explanations:
    702.91a:
      en: The attack triggers it. The other creatures attacking when it resolves keep +1/+0 all turn, even if the source dies.
      fr: L'attaque le déclenche. Les autres créatures qui attaquent à sa résolution gardent +1/+0 tout le tour, même si la source meurt.
      ja: 攻撃で誘発する。解決時に攻撃している他のクリーチャーは、発生源が死亡してもターン中+1/+0を保つ。
