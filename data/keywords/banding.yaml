# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
banding:
  kind: KeywordAbility
  rules: [702.22]
  en:
    - {text: banding, evidence: glossary 2026-08-07}
    - {text: bands with other, evidence: glossary 2026-08-07}
  fr: [{text: regroupement, evidence: model}]
  ja: [{text: バンド, reading: ばんど, evidence: glossary 2026-01-16}]
  definition:
    en: Creatures with banding, plus at most one without, can attack as a group that is blocked as a whole. You divide the combat damage of creatures that block them or that they block.
    fr: Des créatures avec le regroupement, plus au maximum une qui ne l'a pas, peuvent attaquer en un groupe bloqué d'un seul tenant. Vous répartissez les blessures de combat des créatures qui les bloquent ou qu'elles bloquent.
    ja: バンドを持つクリーチャーは、持たないもの最大１体と一団で攻撃でき、まとめてブロックされる。それらをブロックする、またはそれらがブロックするクリーチャーの戦闘ダメージはあなたが割り振る。
  first_set: LEA
  appears_on: [creature]
  related: [enlist]
  abilities:
    combat:
      kind: static-ability
      zones: [battlefield]
      rules: [702.22a, 702.22c, 702.22j, 702.22k]
      en: Attack as a group and divide damage
      fr: Attaquer en groupe et répartir les blessures
      ja: 一団で攻撃し、ダメージを割り振る
  notes:
    no-sharing:
      rules: [702.22g, 702.22h]
      en: "Abilities are not shared: blocking any member also blocks a member with flying."
      fr: "Les capacités ne sont pas partagées : bloquer un membre quelconque bloque aussi un membre avec le vol."
      ja: 能力は共有されない。どれかをブロックすれば、飛行を持つものもブロックされる。
    blocking:
      rules: [702.22j]
      en: When you block, a single creature with banding is enough for you to divide the damage.
      fr: Quand vous bloquez, une seule créature avec le regroupement suffit pour que vous répartissiez les blessures.
      ja: ブロックする側は、バンドを持つクリーチャーが１体いればダメージを割り振れる。
    same-defender:
      rules: [702.22d]
      en: The whole group must attack the same player, planeswalker or battle.
      fr: Tout le groupe doit attaquer le même joueur, le même planeswalker ou la même bataille.
      ja: 一団の全員が、同じプレイヤー、プレインズウォーカー、またはバトルを攻撃しなければならない。
  explanations:
    702.22c:
      en: Groups are announced with the attack. Each admits at most one creature without banding, and no creature joins two.
      fr: Les groupes sont annoncés avec l'attaque. Chacun admet au plus une créature sans le regroupement, et aucune créature n'en rejoint deux.
      ja: 一団は攻撃と同時に宣言する。バンドを持たないクリーチャーは各団に１体までで、同じクリーチャーは２つの団に入れない。
