# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
conspire:
  kind: KeywordAbility
  rules: [702.78]
  en: [{text: conspire, evidence: glossary 2026-08-07}]
  fr: [{text: conspiration, evidence: card Giantbaiting}]
  ja: [{text: 共謀, reading: きょうぼう, evidence: glossary 2026-01-16}]
  definition:
    en: While casting the spell, you may tap two of your creatures that have a color in common with it to get a copy.
    fr: En lançant le sort, vous pouvez engager deux de vos créatures ayant une couleur en commun avec lui pour obtenir une copie.
    ja: 呪文を唱える際、それと共通の色を持つ自分のクリーチャー２体をタップすれば、コピーを得られる。
  first_set: SHM
  appears_on: [instant, sorcery]
  related: [casualty, replicate]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.78a]
      en: Offer an additional cost
      fr: Proposer un coût supplémentaire
      ja: 追加コストを提供する
    copy:
      kind: triggered-ability
      zones: [stack]
      rules: [702.78a]
      en: Copy the spell
      fr: Copier le sort
      ja: 呪文をコピーする
  notes:
    colors:
      rules: [702.78a]
      en: Each creature must match a color of the spell, but they need not match each other.
      fr: Chaque créature doit avoir une couleur du sort, mais pas forcément la même.
      ja: 各クリーチャーは呪文の色のどれかを持てばよく、互いに同じでなくてよい。
    once:
      rules: [702.78a, 702.78b]
      en: Tapping four creatures does not give a second copy.
      fr: Engager quatre créatures ne donne pas de seconde copie.
      ja: クリーチャーを４体タップしても、コピーは増えない。
  explanations:
    702.78a:
      en: Tapping the two creatures is an optional additional cost. It triggers an ability that copies the spell, with new targets if you wish.
      fr: Engager les deux créatures est un coût supplémentaire facultatif. Cela déclenche une capacité qui copie le sort, avec de nouvelles cibles si vous le voulez.
      ja: クリーチャー２体のタップは任意の追加コストである。それにより呪文をコピーする能力が誘発し、望むなら新しい対象を選べる。
