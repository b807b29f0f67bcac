# Model-written, unofficial explanations of chapter 2. Rule numbers are those of 2026-08-07.

202.1b:
  en: Lands and most tokens have no mana cost, which differs from {0}.
  fr: Les terrains et la plupart des jetons n'ont pas de coût de mana, ce qui diffère de {0}.
  ja: 土地や大半のトークンにはマナ・コストがない。これは{0}とは異なる。

202.2:
  en: An object normally takes its colors from the symbols in its mana cost, never from its frame.
  fr: Un objet tire normalement ses couleurs des symboles de son coût de mana, jamais de son cadre.
  ja: オブジェクトの色は通常、マナ・コストのシンボルで決まる。枠は関係しない。

202.3:
  en: "Mana value is the sum of the mana cost: {3}{U}{U} gives 5."
  fr: "La valeur de mana est la somme du coût de mana : {3}{U}{U} donne 5."
  ja: マナ総量はマナ・コストの合計である。{3}{U}{U}なら５になる。

202.3a:
  en: No mana cost means mana value 0, except for nonmodal back faces and melded permanents.
  fr: Sans coût de mana, la valeur de mana est 0, sauf pour les versos non modaux et les permanents assimilés.
  ja: マナ・コストがなければマナ総量は０である。モードを持たない第２面と合体したパーマネントは例外である。

202.3e:
  en: X counts toward mana value only on the stack.
  fr: X ne compte dans la valeur de mana que sur la pile.
  ja: Ｘがマナ総量に加わるのはスタック上だけである。

202.3f:
  en: For mana value, a hybrid symbol counts as its larger half.
  fr: Pour la valeur de mana, un symbole hybride compte pour sa plus grande moitié.
  ja: マナ総量では、混成シンボルは大きい側で数える。

202.3g:
  en: For mana value, a symbol such as {W/P} counts as 1, however it is paid.
  fr: Pour la valeur de mana, un symbole comme {W/P} compte pour 1, de quelque façon qu'il soit payé.
  ja: マナ総量では、{W/P}などのシンボルは支払い方によらず１と数える。

205.1a:
  en: An effect may replace or remove an object's types. A subtype goes with its card type, unless another of the object's types also has it.
  fr: Un effet peut remplacer ou retirer les types d'un objet. Un sous-type disparaît avec son type de carte, à moins qu'il n'appartienne aussi à un autre type de l'objet.
  ja: 効果はオブジェクトのタイプを置き換えたり取り除いたりできる。サブタイプは、残る別のタイプにも属していない限り、カード・タイプとともに失われる。

205.3g:
  en: Artifacts have a list of subtypes of their own, and Equipment is on it.
  fr: Les artefacts ont leur propre liste de sous-types, où figure l'équipement.
  ja: アーティファクトには固有のサブタイプがあり、装備品はその１つである。

205.3h:
  en: Enchantments have a list of subtypes of their own, and Aura is on it.
  fr: Les enchantements ont leur propre liste de sous-types, où figure l'aura.
  ja: エンチャントには固有のサブタイプがあり、オーラはその１つである。

205.4c:
  en: Only the supertype makes a land basic. A basic land type is not enough.
  fr: Seul le super-type fait un terrain de base. Un type de terrain de base ne suffit pas.
  ja: 土地が基本かどうかは特殊タイプで決まる。基本土地タイプだけでは足りない。

205.4d:
  en: The legend rule covers all legendary permanents, not only creatures.
  fr: La règle de légende couvre tous les permanents légendaires, pas seulement les créatures.
  ja: レジェンド・ルールは、クリーチャーに限らず、すべての伝説のパーマネントに及ぶ。

207.2c:
  en: "An ability word, such as imprint, is an italic label that groups similar cards. It does nothing: the text after it says everything."
  fr: "Un mot de capacité, comme l'empreinte, est une étiquette en italique qui regroupe des cartes semblables. Il ne fait rien : tout est dans le texte qui le suit."
  ja: 刻印などの能力語は、似た働きのカードをまとめるための見出しにすぎない。効果はすべて、その後に続く文章で決まる。

208.1:
  en: A 2/3 creature has power 2 and toughness 3.
  fr: Une créature 2/3 a une force de 2 et une endurance de 3.
  ja: 2/3のクリーチャーは、パワーが２でタフネスが３である。

208.3:
  en: A permanent has power and toughness only while it is a creature, whatever is printed.
  fr: Un permanent n'a de force et d'endurance que tant qu'il est une créature, même si elles sont imprimées.
  ja: 印刷によらず、パーマネントがパワーとタフネスを持つのはクリーチャーである間だけである。
