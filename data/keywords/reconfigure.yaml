# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
reconfigure:
  kind: KeywordAbility
  rules: [702.151]
  en: [{text: reconfigure, evidence: glossary 2026-08-07}]
  fr: [{text: reconfiguration, evidence: card Webspinner Cuff}]
  ja: [{text: 換装, reading: かんそう, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, pay to attach this Equipment to another creature of yours, or to unattach it. It is a creature only while on its own.
    fr: Au moment permis pour un rituel, payez pour attacher cet équipement à une autre de vos créatures, ou pour le détacher. Il n'est une créature que lorsqu'il est seul.
    ja: ソーサリーのタイミングで支払い、この装備品を自分の別のクリーチャーにつけるか、はずす。単独のときだけクリーチャーである。
  first_set: NEO
  appears_on: [artifact, creature]
  related: [equip, bestow]
  abilities:
    attach:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.151a]
      en: Attach it
      fr: L'attacher
      ja: つける
    unattach:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.151a]
      en: Unattach it
      fr: Le détacher
      ja: はずす
  notes:
    bearer-leaves:
      rules: [702.151b, 704.5n]
      en: If its bearer dies, the Equipment stays and becomes a creature again.
      fr: Si son porteur meurt, l'équipement reste et redevient une créature.
      ja: つけていた先が死亡しても、装備品は残ってクリーチャーに戻る。
    not-equip:
      rules: [702.151a]
      en: "Reconfigure is not an equip ability: discounts on the latter do not apply."
      fr: "La reconfiguration n'est pas la capacité d'équipement : les réductions de celle-ci ne s'appliquent pas."
      ja: 換装は装備能力ではないので、後者への割引は適用されない。
  explanations:
    702.151b:
      en: While an Equipment with reconfigure is on a creature, it is not a creature itself.
      fr: Tant qu'un équipement avec la reconfiguration est sur une créature, il n'est pas lui-même une créature.
      ja: 換装を持つ装備品は、クリーチャーについている間、それ自身はクリーチャーでない。
    702.151a:
      en: Two activated abilities share a cost and sorcery timing. The first attaches the permanent to another target creature of yours; the second takes it off.
      fr: Deux capacités activées partagent un coût et le moment permis pour un rituel. La première attache le permanent à une autre de vos créatures ciblée ; la seconde l'en retire.
      ja: ２つの起動型能力は同じコストで、ソーサリーのタイミングで使う。一方はパーマネントを対象の自分の別のクリーチャーにつけ、他方はそれをはずす。
