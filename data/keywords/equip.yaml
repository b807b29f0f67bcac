# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
equip:
  kind: KeywordAbility
  core: true
  rules: [702.6]
  en: [{text: equip, evidence: glossary 2026-08-07}]
  fr: [{text: équipement, evidence: card Bonesplitter}]
  ja: [{text: 装備, reading: そうび, evidence: glossary 2026-01-16}]
  definition:
    en: The keyword by which you pay a cost, when you could cast a sorcery, to attach an Equipment to one of your creatures.
    fr: Le mot-clé qui permet de payer un coût, quand vous pourriez lancer un rituel, pour attacher un équipement à l'une de vos créatures.
    ja: ソーサリーを唱えられるときにコストを支払い、装備品を自分のクリーチャーにつけるキーワード。
  first_set: MRD
  appears_on: [artifact]
  related: [enchant]
  abilities:
    attach:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.6a]
      en: Attach the Equipment to one of your creatures
      fr: Attacher l'équipement à l'une de vos créatures
      ja: 装備品を自分のクリーチャーにつける
  notes:
    no-rescue:
      rules: [702.6a]
      en: You cannot activate it in combat or in response to a spell.
      fr: Vous ne pouvez pas l'activer en combat ni en réponse à un sort.
      ja: 戦闘中や、呪文に対応しての起動はできない。
    stays-behind:
      rules: [704.5n]
      en: When the creature dies, the Equipment stays on the battlefield.
      fr: Quand la créature meurt, l'équipement reste sur le champ de bataille.
      ja: クリーチャーが死亡しても、装備品は戦場に残る。
  explanations:
    702.6a:
      en: Paying the equip cost, at a time when you could cast a sorcery, activates an ability that targets one of your creatures and attaches the Equipment to it.
      fr: Payer le coût d'équipement, à un moment où vous pourriez lancer un rituel, active une capacité qui cible l'une de vos créatures et lui attache l'équipement.
      ja: ソーサリーを唱えられるときに装備コストを支払い、能力を起動する。それは自分のクリーチャー１体を対象にし、そこへ装備品をつける。
    702.6b:
      en: Rule 301 says more about Equipment.
      fr: La règle 301 en dit plus sur les équipements.
      ja: 装備品について詳しくはルール301にある。
    702.6c:
      en: A quality named after “equip” narrows that ability's targets. The Equipment can still sit on other creatures.
      fr: Une qualité indiquée après « équipement » restreint les cibles de cette capacité. L'équipement peut tout de même se trouver sur d'autres créatures.
      ja: 「装備」に添えられた性質は、その能力の対象を絞るだけである。装備品自体は他のクリーチャーにもついていられる。
    702.6d:
      en: Given several equip abilities, you use whichever you like.
      fr: Entre plusieurs capacités d'équipement, vous utilisez celle que vous voulez.
      ja: 装備能力が複数あれば、好きなものを使える。
    702.6e:
      en: One variant of equip targets a planeswalker of yours and treats it as a creature for the attaching.
      fr: Une variante de l'équipement cible l'un de vos planeswalkers et le traite comme une créature pour l'y attacher.
      ja: 装備には、自分のプレインズウォーカーを対象にし、クリーチャーとみなしてつける変種がある。
