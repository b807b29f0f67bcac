# The subtypes that cards attest and that the glossary does not define. Most names come from the type lines of MTGJSON.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

adventure:
  kind: Subtype
  name_only: true
  rules: [205.3k, 715.3]
  en: [{text: Adventure, evidence: card Animating Faerie // Bring to Life}]
  fr: [{text: aventure, evidence: card Animating Faerie // Bring to Life}]
  ja: [{text: 出来事, evidence: card Animating Faerie // Bring to Life}]
  definition:
    en: A spell subtype, found on the inset part of an adventurer card. After that spell resolves, the card is exiled and its main part can be played later.
    fr: Un sous-type de sort, porté par l'encart d'une carte d'aventurier. Après que ce sort se résout, la carte est exilée et sa partie principale peut être jouée plus tard.
    ja: 呪文のサブタイプの一つで、当事者カードの小枠が持つ。その呪文が解決されるとカードは追放され、後で本体をプレイできる。

advisor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Advisor, evidence: card Agent of Masks}]
  fr: [{text: conseiller, evidence: card Masako the Humorless}]
  ja: [{text: アドバイザー, evidence: card Masako the Humorless}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

aetherborn:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Aetherborn, evidence: card Aetherborn Marauder}]
  fr: [{text: éthérien, evidence: card Aetherborn Marauder}]
  ja: [{text: 霊基体, evidence: card Aetherborn Marauder}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ajani:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Ajani, evidence: card Ajani Goldmane}]
  fr: [{text: Ajani, evidence: card Ajani Goldmane}]
  ja: [{text: アジャニ, evidence: card Ajani Goldmane}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

alara:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Alara, evidence: card Jund}]
  fr: [{text: Alara, evidence: card Jund}]
  ja: [{text: アラーラ, evidence: card Jund}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

alfava-metraxis:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Alfava Metraxis, evidence: card Aplan Mortarium}]
  fr: [{text: Alfava Metraxis, evidence: card Aplan Mortarium}]
  ja: [{text: アルファヴァ＝メトラクシス, evidence: card Aplan Mortarium}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

alien:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Alien, evidence: card Adipose Offspring}]
  fr: [{text: extraterrestre, evidence: card Adipose Offspring}]
  ja: [{text: エイリアン, evidence: card Adipose Offspring}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ally:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ally, evidence: card Affa Protector}]
  fr: [{text: allié, evidence: card Bala Ged Thief}]
  ja: [{text: 同盟者, evidence: card Bala Ged Thief}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

androzani-minor:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Androzani Minor, evidence: card Spectrox Mines}]
  fr: [{text: Androzani Minor, evidence: card Spectrox Mines}]
  ja: [{text: アンドロザーニ＝マイナー, evidence: card Spectrox Mines}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

angel:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Angel, evidence: card Adarkar Valkyrie}]
  fr: [{text: ange, evidence: card Angel of Mercy}]
  ja: [{text: 天使, evidence: card Luminous Angel}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

angrath:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Angrath, evidence: "card Angrath, the Flame-Chained"}]
  fr: [{text: Angrath, evidence: "card Angrath, the Flame-Chained"}]
  ja: [{text: アングラス, evidence: "card Angrath, the Flame-Chained"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

antelope:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Antelope, evidence: card Flycatcher Giraffid}]
  fr: [{text: antilope, evidence: card Graceful Antelope}]
  ja: [{text: アンテロープ, evidence: card Grazing Gladehart}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

apalapucia:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Apalapucia, evidence: card Two Streams Facility}]
  fr: [{text: Apalapucia, evidence: model}]
  ja: [{text: アパラプチア, evidence: model}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

ape:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ape, evidence: card Ancient Silverback}]
  fr: [{text: grand singe, evidence: card Savage Gorilla}]
  ja: [{text: 類人猿, evidence: card Ancient Silverback}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

arcane:
  kind: Subtype
  name_only: true
  rules: [205.3k, 702.47a]
  en: [{text: Arcane, evidence: card Aura Barbs}]
  fr: [{text: arcane, evidence: card Blessed Breath}]
  ja: [{text: 秘儀, evidence: card Blessed Breath}]
  definition:
    en: A spell subtype. Most cards with splice add their text to spells of this subtype.
    fr: Un sous-type de sort. La plupart des cartes avec l'imprégnation ajoutent leur texte aux sorts de ce sous-type.
    ja: 呪文のサブタイプの一つ。連繋を持つカードの多くは、このサブタイプの呪文に自身の文章を加える。

archer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Archer, evidence: card Aerie Bowmasters}]
  fr: [{text: archer, evidence: card Tel-Jilad Archers}]
  ja: [{text: 射手, evidence: card Tel-Jilad Archers}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

archon:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Archon, evidence: card Archon of Absolution}]
  fr: [{text: archonte, evidence: card Blazing Archon}]
  ja: [{text: 執政官, evidence: card Blazing Archon}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

arlinn:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Arlinn, evidence: "card Arlinn Kord // Arlinn, Embraced by the Moon"}]
  fr: [{text: Arlinn, evidence: "card Arlinn Kord // Arlinn, Embraced by the Moon"}]
  ja: [{text: アーリン, evidence: "card Arlinn Kord // Arlinn, Embraced by the Moon"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

armadillo:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Armadillo, evidence: card Armored Armadillo}]
  fr: [{text: tatou, evidence: card Armored Armadillo}]
  ja: [{text: アルマジロ, evidence: card Armored Armadillo}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

army:
  kind: Subtype
  name_only: true
  rules: [205.3m, 701.47a]
  en: [{text: Army, evidence: card Dreadhorde Invasion}]
  fr: [{text: armée, evidence: card Dreadhorde Invasion}]
  ja: [{text: 軍団, evidence: card Dreadhorde Invasion}]
  definition:
    en: A creature type, that of the token that you create and strengthen when you amass.
    fr: Un type de créature, celui du jeton que vous créez et faites grandir quand vous amassez.
    ja: クリーチャー・タイプの一つで、動員で生成され強化されるトークンが持つ。

artificer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Artificer, evidence: "card Adric, Mathematical Genius"}]
  fr: [{text: artificier, evidence: card Goblin Archaeologist}]
  ja: [{text: 工匠, evidence: card Goblin Archaeologist}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ashiok:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Ashiok, evidence: "card Ashiok, Nightmare Weaver"}]
  fr: [{text: Ashiok, evidence: "card Ashiok, Nightmare Weaver"}]
  ja: [{text: アショク, evidence: "card Ashiok, Nightmare Weaver"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

assassin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Assassin, evidence: card Agate-Blade Assassin}]
  fr: [{text: assassin, evidence: card Zombie Assassin}]
  ja: [{text: 暗殺者, evidence: "card Kiku, Night's Flower"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

assembly-worker:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Assembly-Worker, evidence: card Academy Manufactor}]
  fr: [{text: ouvrier spécialisé, evidence: card Assembly-Worker}]
  ja: [{text: 組立作業員, evidence: card Assembly-Worker}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

astartes:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Astartes, evidence: card Abaddon the Despoiler}]
  fr: [{text: astartes, evidence: card Aspiring Champion}]
  ja: [{text: アスタルテス, evidence: card Aspiring Champion}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

atog:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Atog, evidence: card Atog}]
  fr: [{text: atog, evidence: card Lithatog}]
  ja: [{text: エイトグ, evidence: card Atog}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

aurochs:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Aurochs, evidence: card Aurochs Herd}]
  fr: [{text: aurochs, evidence: card Aurochs Herd}]
  ja: [{text: オーロクス, evidence: card Aurochs Herd}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

avatar:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Avatar, evidence: card Abstruse Archaic}]
  fr: [{text: avatar, evidence: card Doubtless One}]
  ja: [{text: アバター, evidence: card Excruciator}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

avishkar:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Avishkar, evidence: card Ghirapur}]
  fr: [{text: Avishkar, evidence: model}, {text: Kaladesh, evidence: card Ghirapur}]
  ja: [{text: アヴィシュカー, evidence: model}, {text: カラデシュ, evidence: card Ghirapur}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

azra:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Azra, evidence: card Mindblade Render}]
  fr: [{text: azra, evidence: card Mindblade Render}]
  ja: [{text: アズラ, evidence: card Mindblade Render}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

badger:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Badger, evidence: card Bog Badger}]
  fr: [{text: blaireau, evidence: card Charging Badger}]
  ja: [{text: アナグマ, evidence: card Charging Badger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bahamut:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Bahamut, evidence: card Grand Master of Flowers}]
  fr: [{text: Bahamut, evidence: card Grand Master of Flowers}]
  ja: [{text: バハムート, evidence: card Grand Master of Flowers}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

barbarian:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Barbarian, evidence: card Balduvian Barbarians}]
  fr: [{text: barbare, evidence: card Undead Gladiator}]
  ja: [{text: バーバリアン, evidence: "card Godo, Bandit Warlord"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bard:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Bard, evidence: "card Abigale, Poet Laureate // Heroic Stanza"}]
  fr: [{text: barde, evidence: card Inspiring Bard}]
  ja: [{text: バード, evidence: card Inspiring Bard}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

basilisk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Basilisk, evidence: card Daggerback Basilisk}]
  fr: [{text: basilic, evidence: card Stone-Tongue Basilisk}]
  ja: [{text: バジリスク, evidence: card Simic Basilisk}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bat:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Bat, evidence: "card Aclazotz, Deepest Betrayal // Temple of the Dead"}]
  fr: [{text: chauve-souris, evidence: card Grimclaw Bats}]
  ja: [{text: コウモリ, evidence: card Grimclaw Bats}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bear:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Bear, evidence: card Alpine Grizzly}]
  fr: [{text: ours, evidence: card Grizzly Bears}]
  ja: [{text: 熊, evidence: card Grizzly Bears}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

beast:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Beast, evidence: "card A-Kona, Rescue Beastie"}]
  fr: [{text: bête, evidence: card Razing Snidd}]
  ja: [{text: ビースト, evidence: card Arc-Slogger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

beaver:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Beaver, evidence: card Giant Beaver}]
  fr: [{text: castor, evidence: card Giant Beaver}]
  ja: [{text: ビーバー, evidence: card Giant Beaver}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

beholder:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Beholder, evidence: card Baleful Beholder}]
  fr: [{text: tyrannœil, evidence: card Baleful Beholder}]
  ja: [{text: ビホルダー, evidence: card Baleful Beholder}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

berserker:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Berserker, evidence: card Akoum Battlesinger}]
  fr: [{text: berserker, evidence: card Goblin Striker}]
  ja: [{text: 狂戦士, evidence: card Goblin Striker}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bird:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Bird, evidence: "card Abigale, Poet Laureate // Heroic Stanza"}]
  fr: [{text: oiseau, evidence: card Dream Thrush}]
  ja: [{text: 鳥, evidence: card Clockwork Condor}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

boar:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Boar, evidence: card Archetype of Endurance}]
  fr: [{text: sanglier, evidence: card Bladetusk Boar}]
  ja: [{text: 猪, evidence: card Bladetusk Boar}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

bobblehead:
  kind: Subtype
  name_only: true
  rules: [205.3g]
  en: [{text: Bobblehead, evidence: card Agility Bobblehead}]
  fr: [{text: figurine, evidence: card Agility Bobblehead}]
  ja: [{text: ボブルヘッド, evidence: card Agility Bobblehead}]
  definition:
    en: An artifact subtype, to which effects can refer.
    fr: Un sous-type d'artefact, auquel des effets peuvent faire référence.
    ja: アーティファクトのサブタイプの一つで、効果が参照することがある。

bolas:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Bolas, evidence: "card Nicol Bolas, God-Pharaoh"}]
  fr: [{text: Bolas, evidence: "card Nicol Bolas, Planeswalker"}]
  ja: [{text: ボーラス, evidence: "card Nicol Bolas, Planeswalker"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

book:
  kind: Subtype
  name_only: true
  rules: [205.3g]
  en: [{text: Book, evidence: card Diary of Dreams}]
  fr: [{text: livre, evidence: card The Book of Exalted Deeds}]
  ja: [{text: 本, evidence: model}]
  definition:
    en: An artifact subtype, to which effects can refer.
    fr: Un sous-type d'artefact, auquel des effets peuvent faire référence.
    ja: アーティファクトのサブタイプの一つで、効果が参照することがある。

bringer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Bringer, evidence: card Bringer of the Black Dawn}]
  fr: [{text: annonciateur, evidence: card Bringer of the Black Dawn}]
  ja: [{text: 運び手, evidence: card Bringer of the Black Dawn}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

brushwagg:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Brushwagg, evidence: card Almighty Brushwagg}]
  fr: [{text: bosquérisson, evidence: card Almighty Brushwagg}]
  ja: [{text: ブラッシュワグ, evidence: card Almighty Brushwagg}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ctan:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: C'tan, evidence: card Shard of the Nightbringer}]
  fr: [{text: c'tan, evidence: card Shard of the Nightbringer}]
  ja: [{text: ク＝タン, evidence: card Shard of the Nightbringer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

calix:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Calix, evidence: "card Calix, Destiny's Hand"}]
  fr: [{text: Calix, evidence: "card Calix, Destiny's Hand"}]
  ja: [{text: ケイリクス, evidence: "card Calix, Destiny's Hand"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

camel:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Camel, evidence: card Dromad Purebred}]
  fr: [{text: chameau, evidence: card Tasseled Dromedary}]
  ja: [{text: ラクダ, evidence: card Tasseled Dromedary}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

capenna:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Capenna, evidence: card The Caldaia}]
  fr: [{text: Capenna, evidence: card The Caldaia}]
  ja: [{text: カペナ, evidence: card The Caldaia}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

capybara:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Capybara, evidence: card Basking Capybara}]
  fr: [{text: capybara, evidence: card Basking Capybara}]
  ja: [{text: カピバラ, evidence: card Basking Capybara}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cartouche:
  kind: Subtype
  name_only: true
  rules: [205.3h]
  en: [{text: Cartouche, evidence: card Cartouche of Ambition}]
  fr: [{text: cartouche, evidence: card Cartouche of Ambition}]
  ja: [{text: カルトーシュ, evidence: card Cartouche of Ambition}]
  definition:
    en: An enchantment subtype, to which effects can refer.
    fr: Un sous-type d'enchantement, auquel des effets peuvent faire référence.
    ja: エンチャントのサブタイプの一つで、効果が参照することがある。

cat:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Cat, evidence: card Abuna Acolyte}]
  fr: [{text: chat, evidence: card Horned Cheetah}]
  ja: [{text: 猫, evidence: card Leonin Abunas}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cave:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Cave, evidence: card Captivating Cave}]
  fr: [{text: caverne, evidence: card Captivating Cave}]
  ja: [{text: 洞窟, evidence: card Captivating Cave}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

centaur:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Centaur, evidence: card Accursed Centaur}]
  fr: [{text: centaure, evidence: card Crashing Centaur}]
  ja: [{text: ケンタウルス, evidence: card Centaur Safeguard}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

chandra:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Chandra, evidence: card Chandra Ablaze}]
  fr: [{text: Chandra, evidence: card Chandra Nalaar}]
  ja: [{text: チャンドラ, evidence: card Chandra Nalaar}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

chimera:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Chimera, evidence: card Apex Devastator}]
  fr: [{text: chimère, evidence: card Coastline Chimera}]
  ja: [{text: キマイラ, evidence: card Coastline Chimera}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

citizen:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Citizen, evidence: card Angry Rabble}]
  fr: [{text: citoyen, evidence: card Prosperous Innkeeper}]
  ja: [{text: 市民, evidence: card Prosperous Innkeeper}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cleric:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Cleric, evidence: card A-Luminarch Aspirant}]
  fr: [{text: clerc, evidence: card Aven Soulgazer}]
  ja: [{text: クレリック, evidence: card Disciple of the Vault}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

clown:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Clown, evidence: card Razorkin Hordecaller}]
  fr: [{text: clown, evidence: card Razorkin Hordecaller}]
  ja: [{text: 道化師, evidence: card Razorkin Hordecaller}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cockatrice:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Cockatrice, evidence: card Cockatrice}]
  fr: [{text: cocatrix, evidence: card Cockatrice}]
  ja: [{text: コカトリス, evidence: card Cockatrice}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

construct:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Construct, evidence: card Accomplished Automaton}]
  fr: [{text: construction, evidence: card Bronze Bombshell}]
  ja: [{text: 構築物, evidence: card Bronze Bombshell}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

coward:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Coward, evidence: card Craven Hulk}]
  fr: [{text: couard, evidence: card Craven Hulk}]
  ja: [{text: 臆病者, evidence: card Craven Hulk}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

coyote:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Coyote, evidence: card Cunning Coyote}]
  fr: [{text: coyote, evidence: card Cunning Coyote}]
  ja: [{text: コヨーテ, evidence: card Cunning Coyote}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

crab:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Crab, evidence: card Ancient Crab}]
  fr: [{text: crabe, evidence: card Riptide Crab}]
  ja: [{text: カニ, evidence: card Horseshoe Crab}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cridhe:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Cridhe, evidence: card Inys Haen}]
  fr: [{text: Cridhe, evidence: card Inys Haen}]
  ja: [{text: クリーデ, evidence: card Inys Haen}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

crocodile:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Crocodile, evidence: card Adorned Crocodile}]
  fr: [{text: crocodile, evidence: card Marsh Crocodile}]
  ja: [{text: クロコダイル, evidence: card Dross Crocodile}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

curse:
  kind: Subtype
  name_only: true
  rules: [205.3h]
  en: [{text: Curse, evidence: card Cruel Reality}]
  fr: [{text: malédiction, evidence: card Curse of Death's Hold}]
  ja: [{text: 呪い, evidence: card Curse of Death's Hold}]
  definition:
    en: An enchantment subtype, to which effects can refer.
    fr: Un sous-type d'enchantement, auquel des effets peuvent faire référence.
    ja: エンチャントのサブタイプの一つで、効果が参照することがある。

custodes:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Custodes, evidence: card Vexilus Praetor}]
  fr: [{text: custodes, evidence: card Vexilus Praetor}]
  ja: [{text: 近衛団, evidence: card Vexilus Praetor}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cyberman:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Cyberman, evidence: "card Ashad, the Lone Cyberman"}]
  fr: [{text: cyberman, evidence: "card Ashad, the Lone Cyberman"}]
  ja: [{text: サイバーマン, evidence: "card Ashad, the Lone Cyberman"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

cyclops:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Cyclops, evidence: card Bloodrock Cyclops}]
  fr: [{text: cyclope, evidence: card Borborygmos}]
  ja: [{text: サイクロプス, evidence: card Borborygmos}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dalek:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dalek, evidence: card Cult of Skaro}]
  fr: [{text: dalek, evidence: card Cult of Skaro}]
  ja: [{text: ダーレク, evidence: card Cult of Skaro}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

darillium:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Darillium, evidence: card Singing Towers of Darillium}]
  fr: [{text: Darillium, evidence: card Singing Towers of Darillium}]
  ja: [{text: ダリリアム, evidence: card Singing Towers of Darillium}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

dauthi:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dauthi, evidence: card Dauthi Slayer}]
  fr: [{text: dauthi, evidence: card Dauthi Slayer}]
  ja: [{text: ダウスィー, evidence: card Dauthi Slayer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dellian:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Dellian, evidence: card Professor Dellian Fel}]
  fr: [{text: Dellian, evidence: model}]
  ja: [{text: デリアン, evidence: model}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

demigod:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Demigod, evidence: "card Anikthea, Hand of Erebos"}]
  fr: [{text: demi-dieu, evidence: "card Anikthea, Hand of Erebos"}]
  ja: [{text: 亜神, evidence: "card Anikthea, Hand of Erebos"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

demon:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Demon, evidence: card Abhorrent Overlord}]
  fr: [{text: démon, evidence: card Grinning Demon}]
  ja: [{text: デーモン, evidence: card Reiver Demon}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

desert:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Desert, evidence: card Abraded Bluffs}]
  fr: [{text: désert, evidence: card Desert}]
  ja: [{text: 砂漠, evidence: card Desert}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

detective:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Detective, evidence: card Aftermath Analyst}]
  fr: [{text: détective, evidence: "card Duggan, Private Detective"}]
  ja: [{text: 探偵, evidence: "card Duggan, Private Detective"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

devil:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Devil, evidence: card Asmodeus the Archfiend}]
  fr: [{text: diable, evidence: card Squealing Devil}]
  ja: [{text: デビル, evidence: card Squealing Devil}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dinosaur:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dinosaur, evidence: card Agonasaur Rex}]
  fr: [{text: dinosaure, evidence: card Ancient Brontodon}]
  ja: [{text: 恐竜, evidence: card Ancient Brontodon}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

djinn:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Djinn, evidence: card Abstract Paintmage}]
  fr: [{text: djinn, evidence: card Goham Djinn}]
  ja: [{text: ジン, evidence: card Mahamoti Djinn}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

doctor:
  kind: Subtype
  name_only: true
  rules: [205.3m, 702.124m]
  en: [{text: Doctor, evidence: card Arcade Gannon}]
  fr: [{text: docteur, evidence: card The Eighth Doctor}]
  ja: [{text: ドクター, evidence: card The Eighth Doctor}]
  definition:
    en: A creature type. Doctor's companion lets a second commander join a legendary creature typed only as Time Lord Doctor.
    fr: Un type de créature. Compagnon du Docteur permet d'adjoindre un second commandant à une créature légendaire qui est Time Lord et docteur, et rien d'autre.
    ja: クリーチャー・タイプの一つ。ドクターのコンパニオンは、タイムロード・ドクターだけである伝説のクリーチャーに、第２の統率者を組ませる。

dog:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dog, evidence: card Abzan Beastmaster}]
  fr: [{text: chien, evidence: card Akoum Hellhound}]
  ja: [{text: 犬, evidence: card Akoum Hellhound}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dominaria:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Dominaria, evidence: card Isle of Vesuva}]
  fr: [{text: Dominaria, evidence: card Isle of Vesuva}]
  ja: [{text: ドミナリア, evidence: card Isle of Vesuva}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

domri:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Domri, evidence: card Domri Rade}]
  fr: [{text: Domri, evidence: card Domri Rade}]
  ja: [{text: ドムリ, evidence: card Domri Rade}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

dovin:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Dovin, evidence: card Dovin Baan}]
  fr: [{text: Dovin, evidence: card Dovin Baan}]
  ja: [{text: ドビン, evidence: card Dovin Baan}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

dragon:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dragon, evidence: card Acid-Spewer Dragon}]
  fr: [{text: dragon, evidence: card Tek}]
  ja: [{text: ドラゴン, evidence: card Clockwork Dragon}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

drake:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Drake, evidence: card Academy Drake}]
  fr: [{text: drakôn, evidence: card Tower Drake}]
  ja: [{text: ドレイク, evidence: card Chromescale Drake}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dreadnought:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dreadnought, evidence: card Depth Charge Colossus}]
  fr: [{text: dreadnought, evidence: card Helbrute}]
  ja: [{text: ドレッドノート, evidence: card Helbrute}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

drix:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Drix, evidence: card All-Fates Stalker}]
  fr: [{text: drix, evidence: model}]
  ja: [{text: ドリックス, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

drone:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Drone, evidence: card Advanced Hoverguard}]
  fr: [{text: drone, evidence: card Looming Hoverguard}]
  ja: [{text: ドローン, evidence: card Looming Hoverguard}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

druid:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Druid, evidence: "card Aatchik, Emerald Radian"}]
  fr: [{text: druide, evidence: card Quagmire Druid}]
  ja: [{text: ドルイド, evidence: card Viridian Joiner}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dryad:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dryad, evidence: card Blossom Dryad}]
  fr: [{text: dryade, evidence: card Llanowar Vanguard}]
  ja: [{text: ドライアド, evidence: card Tanglewalker}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

dwarf:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Dwarf, evidence: card Aerial Responder}, {text: Dwarves, evidence: "card Depala, Pilot Exemplar"}]
  fr: [{text: nain, evidence: card Bloodfire Dwarf}]
  ja: [{text: ドワーフ, evidence: card Duergar Assailant}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

earth:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Earth, evidence: card Amy's Home}]
  fr: [{text: Terre, evidence: card Amy's Home}]
  ja: [{text: 地球, evidence: card Amy's Home}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

efreet:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Efreet, evidence: card Atarka Efreet}]
  fr: [{text: éfrit, evidence: card Wildfire Emissary}]
  ja: [{text: イフリート, evidence: card Wildfire Emissary}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

egg:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Egg, evidence: card Biolume Egg // Biolume Serpent}]
  fr: [{text: œuf, evidence: card Mysterious Egg}]
  ja: [{text: 卵, evidence: card Mysterious Egg}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

elder:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Elder, evidence: card Beledros Witherbloom}]
  fr: [{text: ancêtre, evidence: card Nicol Bolas}]
  ja: [{text: エルダー, evidence: card Nicol Bolas}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

eldraine:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Eldraine, evidence: card The Wilds}]
  fr: [{text: Eldraine, evidence: card The Wilds}]
  ja: [{text: エルドレイン, evidence: card The Wilds}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

eldrazi:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Eldrazi, evidence: card Abundant Maw}]
  fr: [{text: eldrazi, evidence: card All Is Dust}]
  ja: [{text: エルドラージ, evidence: card All Is Dust}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

elemental:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Elemental, evidence: "card A-Omnath, Locus of Creation"}]
  fr: [{text: élémental, evidence: card Skizzik}]
  ja: [{text: エレメンタル, evidence: card Quicksilver Elemental}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

elephant:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Elephant, evidence: card Autarch Mammoth}]
  fr: [{text: éléphant, evidence: card Rampant Elephant}]
  ja: [{text: 象, evidence: card Loxodon Mender}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

elf:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Elf, evidence: card Aberrant Mind Sorcerer}, {text: Elves, evidence: card Leaf-Crowned Visionary}]
  fr: [{text: elfe, evidence: card Llanowar Elite}]
  ja: [{text: エルフ, evidence: card Elf Replica}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

elk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Elk, evidence: card Auspicious Starrix}]
  fr: [{text: élan, evidence: card Glimmerpoint Stag}]
  ja: [{text: 大鹿, evidence: card Glimmerpoint Stag}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ellywick:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Ellywick, evidence: card Ellywick Tumblestrum}]
  fr: [{text: Ellywick, evidence: card Ellywick Tumblestrum}]
  ja: [{text: エリーウィック, evidence: card Ellywick Tumblestrum}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

elspeth:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Elspeth, evidence: card Archangel Elspeth}]
  fr: [{text: Elspeth, evidence: "card Elspeth, Knight-Errant"}]
  ja: [{text: エルズペス, evidence: "card Elspeth, Knight-Errant"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

equilor:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Equilor, evidence: card Bloodhill Bastion}]
  fr: [{text: Équilor, evidence: card Bloodhill Bastion}]
  ja: [{text: エクィロー, evidence: card Bloodhill Bastion}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

ergamon:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Ergamon, evidence: card Truga Jungle}]
  fr: [{text: Ergamon, evidence: card Truga Jungle}]
  ja: [{text: エルガモン, evidence: card Truga Jungle}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

eye:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Eye, evidence: card Abhorrent Oculus}]
  fr: [{text: œil, evidence: card Evil Eye of Orms-by-Gore}]
  ja: [{text: 眼, evidence: card Evil Eye of Orms-by-Gore}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

fabacin:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Fabacin, evidence: card Grove of the Dreampods}]
  fr: [{text: Fabacin, evidence: card Grove of the Dreampods}]
  ja: [{text: ファバシン, evidence: card Grove of the Dreampods}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

faerie:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Faerie, evidence: "card Alela, Artful Provocateur"}]
  fr: [{text: peuple fée, evidence: card Faerie Squadron}]
  ja: [{text: フェアリー, evidence: card Surveilling Sprite}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

fiora:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Fiora, evidence: card Paliano}]
  fr: [{text: Fiora, evidence: card Paliano}]
  ja: [{text: フィオーラ, evidence: card Paliano}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

fish:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Fish, evidence: card Ancient Carp}]
  fr: [{text: poisson, evidence: card Dandân}]
  ja: [{text: 魚, evidence: card Dandân}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

flagbearer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Flagbearer, evidence: card Coalition Honor Guard}]
  fr: [{text: enseigne, evidence: card Standard Bearer}]
  ja: [{text: 旗手, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

fox:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Fox, evidence: card Blade-Blizzard Kitsune}]
  fr: [{text: renard, evidence: card Eight-and-a-Half-Tails}]
  ja: [{text: 狐, evidence: card Eight-and-a-Half-Tails}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

fractal:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Fractal, evidence: card Fractal Mascot}]
  fr: [{text: fractale, evidence: card Biomathematician}]
  ja: [{text: フラクタル, evidence: "card Zimone, All-Questioning"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

frog:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Frog, evidence: card Anurid Barkripper}]
  fr: [{text: grenouille, evidence: card Omnibian}]
  ja: [{text: カエル, evidence: card Omnibian}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

fungus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Fungus, evidence: "card Akawalli, the Seething Tower"}, {text: Fungi, evidence: card The Mycotyrant}]
  fr: [{text: fongus, evidence: card Thallid}]
  ja: [{text: ファンガス, evidence: card Thallid}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gallifrey:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Gallifrey, evidence: card TARDIS Bay}]
  fr: [{text: Gallifrey, evidence: card The Doctor's Childhood Barn}]
  ja: [{text: ギャリフレイ, evidence: card The Doctor's Childhood Barn}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

gargantikar:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Gargantikar, evidence: card Megaflora Jungle}]
  fr: [{text: Gargantikar, evidence: card Megaflora Jungle}]
  ja: [{text: ガルガンティカール, evidence: card Megaflora Jungle}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

gargoyle:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Gargoyle, evidence: card Basalt Gargoyle}]
  fr: [{text: gargouille, evidence: card Darksteel Gargoyle}]
  ja: [{text: ガーゴイル, evidence: card Darksteel Gargoyle}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

garruk:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Garruk, evidence: "card Garruk Relentless // Garruk, the Veil-Cursed"}]
  fr: [{text: Garruk, evidence: card Garruk Wildspeaker}]
  ja: [{text: ガラク, evidence: card Garruk Wildspeaker}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

gate:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Gate, evidence: card Azorius Guildgate}]
  fr: [{text: porte, evidence: card Azorius Guildgate}]
  ja: [{text: 門, evidence: card Azorius Guildgate}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

giant:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Giant, evidence: "card Aegar, the Freezing Flame"}]
  fr: [{text: géant, evidence: card Callous Giant}]
  ja: [{text: 巨人, evidence: card Magma Giant}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gideon:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Gideon, evidence: card Gideon Jura}]
  fr: [{text: Gideon, evidence: card Gideon Jura}]
  ja: [{text: ギデオン, evidence: card Gideon Jura}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

giraffe:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Giraffe, evidence: card Hungry Graffalon}]
  fr: [{text: girafe, evidence: model}]
  ja: [{text: キリン, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

glimmer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Glimmer, evidence: card Enduring Courage}]
  fr: [{text: nitescence, evidence: card Enduring Courage}]
  ja: [{text: 光霊, evidence: card Enduring Courage}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gnoll:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Gnoll, evidence: card Gnoll Hunter}]
  fr: [{text: gnoll, evidence: card Gnoll Hunter}]
  ja: [{text: ノール, evidence: card Gnoll Hunter}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gnome:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Gnome, evidence: card Adaptive Gemguard}]
  fr: [{text: gnome, evidence: card Patchwork Gnomes}]
  ja: [{text: ノーム, evidence: card Bottle Gnomes}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

goat:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Goat, evidence: card Battering Craghorn}]
  fr: [{text: chèvre, evidence: card Thriving Ibex}]
  ja: [{text: ヤギ, evidence: card Thriving Ibex}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gobakhan:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Gobakhan, evidence: card The Western Cloud}]
  fr: [{text: Gobakhan, evidence: card The Western Cloud}]
  ja: [{text: ゴバカーン, evidence: card The Western Cloud}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

goblin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Goblin, evidence: card Adder-Staff Boggart}]
  fr: [{text: gobelin, evidence: card Mogg Jailer}]
  ja: [{text: ゴブリン, evidence: card Goblin Replica}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

god:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: God, evidence: "card Aclazotz, Deepest Betrayal // Temple of the Dead"}]
  fr: [{text: dieu, evidence: "card Erebos, God of the Dead"}]
  ja: [{text: 神, evidence: "card Erebos, God of the Dead"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

golem:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Golem, evidence: "card Alibou, Ancient Witness"}]
  fr: [{text: golem, evidence: card Alloy Golem}]
  ja: [{text: ゴーレム, evidence: card Cobalt Golem}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gorgon:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Gorgon, evidence: card Archetype of Finality}]
  fr: [{text: gorgonoïde, evidence: card Masked Gorgon}]
  ja: [{text: ゴルゴン, evidence: card Sisters of Stone Death}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

gremlin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Gremlin, evidence: card Barbflare Gremlin}]
  fr: [{text: gremlin, evidence: card Brazen Scourge}]
  ja: [{text: グレムリン, evidence: card Brazen Scourge}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

griffin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Griffin, evidence: card Abbey Griffin}]
  fr: [{text: griffon, evidence: card Razorfoot Griffin}]
  ja: [{text: グリフィン, evidence: card Divebomber Griffin}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

grist:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Grist, evidence: "card Grist, the Hunger Tide"}]
  fr: [{text: Grist, evidence: "card Grist, the Hunger Tide"}]
  ja: [{text: グリスト, evidence: "card Grist, the Hunger Tide"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

hag:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hag, evidence: card Desecrator Hag}]
  fr: [{text: mégère, evidence: card Desecrator Hag}]
  ja: [{text: ハッグ, evidence: card Desecrator Hag}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

halfling:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Halfling, evidence: card Gretchen Titchwillow}]
  fr: [{text: halfelin, evidence: card Gretchen Titchwillow}]
  ja: [{text: ハーフリング, evidence: card Gretchen Titchwillow}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hamster:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hamster, evidence: card Jolly Gerbils}]
  fr: [{text: hamster, evidence: card Jolly Gerbils}]
  ja: [{text: ハムスター, evidence: card Jolly Gerbils}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

harpy:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Harpy, evidence: card Blood-Toll Harpy}]
  fr: [{text: harpie, evidence: card Blood-Toll Harpy}]
  ja: [{text: ハーピー, evidence: card Blood-Toll Harpy}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hellion:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hellion, evidence: card Blitz Hellion}]
  fr: [{text: monstruosité, evidence: card Volcano Hellion}]
  ja: [{text: ヘリオン, evidence: card Volcano Hellion}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hero:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hero, evidence: card Amateur Hero}]
  fr: [{text: héros, evidence: card Cut In}]
  ja: [{text: 英雄, evidence: card Akroan Conscriptor}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hippo:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hippo, evidence: card Bull Hippo}]
  fr: [{text: hippopotame, evidence: card Defiant Greatmaw}]
  ja: [{text: カバ, evidence: card Defiant Greatmaw}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hippogriff:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hippogriff, evidence: card Congregation Gryff}]
  fr: [{text: hippogriffe, evidence: card Razor Hippogriff}]
  ja: [{text: ヒポグリフ, evidence: card Razor Hippogriff}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

homarid:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Homarid, evidence: card Deepmuck Desperado}]
  fr: [{text: homaride, evidence: card Viscerid Deepwalker}]
  ja: [{text: ホマリッド, evidence: card Viscerid Deepwalker}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

homunculus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Homunculus, evidence: card Aeromunculus}]
  fr: [{text: homoncule, evidence: card Bonded Fetch}]
  ja: [{text: ホムンクルス, evidence: card Bonded Fetch}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

horror:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Horror, evidence: card Abomination of Gudul}]
  fr: [{text: horreur, evidence: card Urborg Shambler}]
  ja: [{text: ホラー, evidence: card Dross Harvester}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

horse:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Horse, evidence: card Akroan Horse}]
  fr: [{text: cheval, evidence: card Chrome Steed}]
  ja: [{text: 馬, evidence: card Chrome Steed}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

horsehead-nebula:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Horsehead Nebula, evidence: card Ood Sphere}]
  fr: [{text: Nébuleuse de la Tête de Cheval, evidence: card Ood Sphere}]
  ja: [{text: 馬頭星雲, evidence: card Ood Sphere}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

huatli:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Huatli, evidence: "card Huatli, Radiant Champion"}]
  fr: [{text: Huatli, evidence: "card Huatli, Warrior Poet"}]
  ja: [{text: ファートリ, evidence: "card Huatli, Warrior Poet"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

human:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Human, evidence: card A-Goma Fada Vanguard}]
  fr: [{text: humain, evidence: card Auriok Bladewarden}]
  ja: [{text: 人間, evidence: card Auriok Bladewarden}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hydra:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hydra, evidence: card Apex Devastator}]
  fr: [{text: hydre, evidence: card Phytohydra}]
  ja: [{text: ハイドラ, evidence: card Phytohydra}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

hyena:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Hyena, evidence: card Hyena Pack}]
  fr: [{text: hyène, evidence: card Trusty Companion}]
  ja: [{text: ハイエナ, evidence: card Trusty Companion}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

illusion:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Illusion, evidence: card Adarkar Windform}]
  fr: [{text: illusion, evidence: card Amugaba}]
  ja: [{text: イリュージョン, evidence: card Dream Prowler}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

imp:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Imp, evidence: card Blight Keeper}]
  fr: [{text: diablotin, evidence: card Volcano Imp}]
  ja: [{text: インプ, evidence: card Chimney Imp}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

incarnation:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Incarnation, evidence: card Anger}]
  fr: [{text: incarnation, evidence: card Anger}]
  ja: [{text: インカーネーション, evidence: card Valor}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

inkling:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Inkling, evidence: card Inkling Mascot}]
  fr: [{text: encrelin, evidence: model}]
  ja: [{text: 墨獣, evidence: "card Felisa, Fang of Silverquill"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

inquisitor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Inquisitor, evidence: card Inquisitor Eisenhorn}]
  fr: [{text: inquisiteur, evidence: card Inquisitor Eisenhorn}]
  ja: [{text: 異端審問官, evidence: card Inquisitor Eisenhorn}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

insect:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Insect, evidence: "card Aatchik, Emerald Radian"}]
  fr: [{text: insecte, evidence: card Thornscape Familiar}]
  ja: [{text: 昆虫, evidence: card Clockwork Beetle}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ir:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Ir, evidence: card Turri Island}]
  fr: [{text: Ir, evidence: card Turri Island}]
  ja: [{text: アー, evidence: card Turri Island}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

ixalan:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Ixalan, evidence: card The Golden City of Orazca}]
  fr: [{text: Ixalan, evidence: card The Golden City of Orazca}]
  ja: [{text: イクサラン, evidence: card The Golden City of Orazca}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

jace:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Jace, evidence: card Jace Beleren}]
  fr: [{text: Jace, evidence: card Jace Beleren}]
  ja: [{text: ジェイス, evidence: card Jace Beleren}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

jackal:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Jackal, evidence: card Battlefield Scavenger}]
  fr: [{text: chacal, evidence: card Battlefield Scavenger}]
  ja: [{text: ジャッカル, evidence: card Battlefield Scavenger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

jaya:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Jaya, evidence: card Jaya Ballard}]
  fr: [{text: Jaya, evidence: card Jaya Ballard}]
  ja: [{text: ヤヤ, evidence: card Jaya Ballard}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

jellyfish:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Jellyfish, evidence: card Clinging Anemones}]
  fr: [{text: méduse, evidence: card Esperzoa}]
  ja: [{text: クラゲ, evidence: card Esperzoa}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

juggernaut:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Juggernaut, evidence: card Arcbound Crusher}]
  fr: [{text: djaggernaut, evidence: card Juggernaut}]
  ja: [{text: 巨大戦車, evidence: card Juggernaut}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

kaito:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Kaito, evidence: card Kaito Shizuki}]
  fr: [{text: Kaito, evidence: card Kaito Shizuki}]
  ja: [{text: 魁渡, evidence: card Kaito Shizuki}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kaldheim:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Kaldheim, evidence: card Littjara}]
  fr: [{text: Kaldheim, evidence: card Littjara}]
  ja: [{text: カルドハイム, evidence: card Littjara}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

kamigawa:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Kamigawa, evidence: card Orochi Colony}]
  fr: [{text: Kamigawa, evidence: card Orochi Colony}]
  ja: [{text: 神河, evidence: card Orochi Colony}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

kandoka:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Kandoka, evidence: card Kerblam! Warehouse}]
  fr: [{text: Kandoka, evidence: card Kerblam! Warehouse}]
  ja: [{text: カンドカ, evidence: card Kerblam! Warehouse}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

karn:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Karn, evidence: card Karn Liberated}]
  fr: [{text: Karn, evidence: card Karn Liberated}]
  ja: [{text: カーン, evidence: card Karn Liberated}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kasmina:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Kasmina, evidence: "card Kasmina, Enigma Sage"}]
  fr: [{text: Kasmina, evidence: "card Kasmina, Enigma Sage"}]
  ja: [{text: カズミナ, evidence: "card Kasmina, Enigma Sage"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kavu:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kavu, evidence: card Alpha Kavu}]
  fr: [{text: kavru, evidence: card Ancient Kavu}]
  ja: [{text: カヴー, evidence: card Kavu Climber}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

kaya:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Kaya, evidence: card Kaya the Inexorable}]
  fr: [{text: Kaya, evidence: "card Kaya, Orzhov Usurper"}]
  ja: [{text: ケイヤ, evidence: "card Kaya, Orzhov Usurper"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kiora:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Kiora, evidence: "card Kiora, Master of the Depths"}]
  fr: [{text: Kiora, evidence: "card Kiora, the Crashing Wave"}]
  ja: [{text: キオーラ, evidence: "card Kiora, the Crashing Wave"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kirin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kirin, evidence: card Alabaster Kirin}]
  fr: [{text: kirin, evidence: card Bounteous Kirin}]
  ja: [{text: 麒麟, evidence: card Bounteous Kirin}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

kithkin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kithkin, evidence: card Amrou Scout}]
  fr: [{text: sangami, evidence: card Amrou Scout}]
  ja: [{text: キスキン, evidence: card Amrou Scout}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

knight:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Knight, evidence: card Acclaimed Contender}]
  fr: [{text: chevalier, evidence: card Galina's Knight}]
  ja: [{text: 騎士, evidence: card Leonin Skyhunter}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

kobold:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kobold, evidence: card Kobold Taskmaster}]
  fr: [{text: kobold, evidence: card Kobold Taskmaster}]
  ja: [{text: コボルド, evidence: card Kobold Taskmaster}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

kor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kor, evidence: "card Akiri, Fearless Voyager"}]
  fr: [{text: kor, evidence: card Looter il-Kor}]
  ja: [{text: コー, evidence: card Looter il-Kor}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

koth:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Koth, evidence: card Koth of the Hammer}]
  fr: [{text: Koth, evidence: card Koth of the Hammer}]
  ja: [{text: コス, evidence: card Koth of the Hammer}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

kraken:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Kraken, evidence: card Deep-Sea Kraken}]
  fr: [{text: kraken, evidence: card Tidal Kraken}]
  ja: [{text: クラーケン, evidence: card Tidal Kraken}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

lair:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Lair, evidence: card Crosis's Catacombs}]
  fr: [{text: repaire, evidence: card Crosis's Catacombs}]
  ja: [{text: 棲み家, evidence: card Planar Nexus}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

lamia:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Lamia, evidence: card Thoughtrender Lamia}]
  fr: [{text: lamie, evidence: card Thoughtrender Lamia}]
  ja: [{text: ラミア, evidence: card Thoughtrender Lamia}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

lammasu:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Lammasu, evidence: card Absolving Lammasu}]
  fr: [{text: lamassu, evidence: card Hunted Lammasu}]
  ja: [{text: ラマスー, evidence: card Hunted Lammasu}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

leech:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Leech, evidence: card Abundant Maw}]
  fr: [{text: sangsue, evidence: card Alabaster Leech}]
  ja: [{text: ヒル, evidence: card Mana Skimmer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

lesson:
  kind: Subtype
  name_only: true
  rules: [205.3k, 701.48a]
  en: [{text: Lesson, evidence: card Academic Probation}]
  fr: [{text: leçon, evidence: card Academic Probation}]
  ja: [{text: 講義, evidence: card Academic Probation}]
  definition:
    en: A spell subtype. When you learn, you may take such a card from outside the game.
    fr: Un sous-type de sort. Quand vous apprenez, vous pouvez prendre une telle carte en dehors de la partie.
    ja: 呪文のサブタイプの一つ。履修を行うとき、ゲームの外部からこのタイプのカードを持ってきてもよい。

leviathan:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Leviathan, evidence: card Aethersquall Ancient}]
  fr: [{text: léviathan, evidence: card Eater of Days}]
  ja: [{text: リバイアサン, evidence: card Eater of Days}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

lhurgoyf:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Lhurgoyf, evidence: card Altar of the Goyf}]
  fr: [{text: lhurgoyf, evidence: card Cantivore}]
  ja: [{text: ルアゴイフ, evidence: card Magnivore}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

liliana:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Liliana, evidence: card Liliana Vess}]
  fr: [{text: Liliana, evidence: card Liliana Vess}]
  ja: [{text: リリアナ, evidence: card Liliana Vess}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

lizard:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Lizard, evidence: card Adaptive Snapjaw}]
  fr: [{text: lézard, evidence: card Obstinate Familiar}]
  ja: [{text: トカゲ, evidence: card Deathgazer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

lobster:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Lobster, evidence: "card Ragost, Deft Gastronaut"}]
  fr: [{text: homard, evidence: model}]
  ja: [{text: ロブスター, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

locus:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Locus, evidence: card Cloudpost}]
  fr: [{text: site, evidence: card Cloudpost}]
  ja: [{text: 神座, evidence: card Cloudpost}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

lolth:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Lolth, evidence: "card Lolth, Spider Queen"}]
  fr: [{text: Lolth, evidence: "card Lolth, Spider Queen"}]
  ja: [{text: ロルス, evidence: "card Lolth, Spider Queen"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

lukka:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Lukka, evidence: "card Lukka, Bound to Ruin"}]
  fr: [{text: Lukka, evidence: "card Lukka, Coppercoat Outcast"}]
  ja: [{text: ルーカ, evidence: "card Lukka, Coppercoat Outcast"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

manticore:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Manticore, evidence: card Chromanticore}]
  fr: [{text: manticore, evidence: card Conquering Manticore}]
  ja: [{text: マンティコア, evidence: card Conquering Manticore}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mars:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Mars, evidence: card Bowie Base One}]
  fr: [{text: Mars, evidence: card Bowie Base One}]
  ja: [{text: 火星, evidence: card Bowie Base One}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

masticore:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Masticore, evidence: card Argentum Masticore}]
  fr: [{text: masticore, evidence: card Razormane Masticore}]
  ja: [{text: マスティコア, evidence: card Razormane Masticore}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mercenary:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mercenary, evidence: card Boneyard Desecrator}]
  fr: [{text: mercenaire, evidence: card Goblin Turncoat}]
  ja: [{text: 傭兵, evidence: card Sokenzan Renegade}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

merfolk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Merfolk, evidence: card Ambassador Laquatus}]
  fr: [{text: ondin, evidence: card Galina's Knight}]
  ja: [{text: マーフォーク, evidence: card Merfolk Assassin}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

metathran:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Metathran, evidence: card Living Airship}]
  fr: [{text: métathran, evidence: card Sky Weaver}]
  ja: [{text: メタスラン, evidence: card Sky Weaver}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mine:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Mine, evidence: card Urza's Mine}]
  fr: [{text: mine, evidence: card Urza's Mine}]
  ja: [{text: 鉱山, evidence: card Urza's Mine}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

minion:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Minion, evidence: "card Braids, Cabal Minion"}]
  fr: [{text: mignon, evidence: card Duskwalker}]
  ja: [{text: ミニオン, evidence: card Phage the Untouchable}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

minotaur:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Minotaur, evidence: card Adrenaline Jockey}]
  fr: [{text: minotaure, evidence: card Minotaur Tactician}]
  ja: [{text: ミノタウルス, evidence: card Anaba Shaman}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mirrodin:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Mirrodin, evidence: card Glimmervoid Basin}]
  fr: [{text: Mirrodin, evidence: card Glimmervoid Basin}]
  ja: [{text: ミラディン, evidence: card Glimmervoid Basin}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

mite:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mite, evidence: card Hemosymbic Mite}]
  fr: [{text: puce, evidence: "card Skrelv, Defector Mite"}]
  ja: [{text: ダニ, evidence: "card Skrelv, Defector Mite"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mole:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mole, evidence: "card Anzrag, the Quake-Mole"}]
  fr: [{text: taupe, evidence: card Graf Mole}]
  ja: [{text: モグラ, evidence: card Graf Mole}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mongoose:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mongoose, evidence: card Blurred Mongoose}]
  fr: [{text: mangouste, evidence: card Blurred Mongoose}]
  ja: [{text: マングース, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mongseng:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Mongseng, evidence: card Kharasha Foothills}]
  fr: [{text: Mongseng, evidence: card Kharasha Foothills}]
  ja: [{text: モンセン, evidence: card Kharasha Foothills}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

monk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Monk, evidence: card Abbot of Keral Keep}]
  fr: [{text: moine, evidence: "card Azusa, Lost but Seeking"}]
  ja: [{text: モンク, evidence: "card Azusa, Lost but Seeking"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

monkey:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Monkey, evidence: card Alchemist's Assistant}]
  fr: [{text: singe, evidence: card Wily Bandar}]
  ja: [{text: 猿, evidence: card Wily Bandar}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

moogle:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Moogle, evidence: card Cloudbound Moogle}]
  fr: [{text: mog, evidence: "card Mog, Moogle Warrior"}]
  ja: [{text: モーグリ, evidence: "card Mog, Moogle Warrior"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

moon:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Moon, evidence: card The Moonbase}]
  fr: [{text: Lune, evidence: card The Moonbase}]
  ja: [{text: 月, evidence: card The Moonbase}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

moonfolk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Moonfolk, evidence: "card Erayo, Soratami Ascendant // Erayo's Essence"}]
  fr: [{text: lunaréen, evidence: card Meloku the Clouded Mirror}]
  ja: [{text: ムーンフォーク, evidence: card Meloku the Clouded Mirror}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mordenkainen:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Mordenkainen, evidence: card Mordenkainen}]
  fr: [{text: Mordenkainen, evidence: card Mordenkainen}]
  ja: [{text: モルデンカイネン, evidence: card Mordenkainen}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

mount:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mount, evidence: card Alacrian Jaguar}]
  fr: [{text: monture, evidence: card Archmage's Newt}]
  ja: [{text: 乗騎, evidence: card Archmage's Newt}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mouse:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mouse, evidence: card A-Heartfire Hero}]
  fr: [{text: souris, evidence: card Canyon Jerboa}]
  ja: [{text: ハツカネズミ, evidence: card Canyon Jerboa}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mutant:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mutant, evidence: card Aberrant}]
  fr: [{text: mutant, evidence: card Mistform Mutant}]
  ja: [{text: ミュータント, evidence: card Aquastrand Spider}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

myr:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Myr, evidence: card Alloy Myr}]
  fr: [{text: myr, evidence: card Alpha Myr}]
  ja: [{text: マイア, evidence: card Alpha Myr}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

mystic:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Mystic, evidence: card Mystic Crusader}]
  fr: [{text: mystique, evidence: card Mystic Enforcer}]
  ja: [{text: 神秘家, evidence: card Mystic Enforcer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

nahiri:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Nahiri, evidence: "card A-Nahiri, Heir of the Ancients"}]
  fr: [{text: Nahiri, evidence: "card Nahiri, the Harbinger"}]
  ja: [{text: ナヒリ, evidence: "card Nahiri, the Harbinger"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

narset:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Narset, evidence: card Narset Transcendent}]
  fr: [{text: Narset, evidence: card Narset Transcendent}]
  ja: [{text: ナーセット, evidence: card Narset Transcendent}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

nautilus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Nautilus, evidence: card Crystalline Nautilus}]
  fr: [{text: nautile, evidence: card Crystalline Nautilus}]
  ja: [{text: オウムガイ, evidence: card Crystalline Nautilus}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

necron:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Necron, evidence: card Anrakyr the Traveller}]
  fr: [{text: nécron, evidence: card Anrakyr the Traveller}]
  ja: [{text: ネクロン, evidence: card Anrakyr the Traveller}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

necros:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Necros, evidence: card Gardens of Tranquil Repose}]
  fr: [{text: Necros, evidence: card Gardens of Tranquil Repose}]
  ja: [{text: ネクロス, evidence: card Gardens of Tranquil Repose}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

nephilim:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Nephilim, evidence: card Dune-Brood Nephilim}]
  fr: [{text: nephilim, evidence: card Dune-Brood Nephilim}]
  ja: [{text: ネフィリム, evidence: card Dune-Brood Nephilim}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

new-earth:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: New Earth, evidence: card New New York}]
  fr: [{text: Nouvelle Terre, evidence: card New New York}]
  ja: [{text: 新地球, evidence: card New New York}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

nightmare:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Nightmare, evidence: card Angel of Suffering}]
  fr: [{text: cauchemar, evidence: card Faceless Butcher}]
  ja: [{text: ナイトメア, evidence: card Faceless Butcher}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

niko:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Niko, evidence: card Niko Aris}]
  fr: [{text: Niko, evidence: card Niko Aris}]
  ja: [{text: ニコ, evidence: card Niko Aris}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

ninja:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ninja, evidence: card Biting-Palm Ninja}]
  fr: [{text: ninja, evidence: "card Higure, the Still Wind"}]
  ja: [{text: 忍者, evidence: "card Higure, the Still Wind"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

nissa:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Nissa, evidence: card Nissa Revane}]
  fr: [{text: Nissa, evidence: card Nissa Revane}]
  ja: [{text: ニッサ, evidence: card Nissa Revane}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

nixilis:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Nixilis, evidence: card Ob Nixilis Reignited}]
  fr: [{text: Nixilis, evidence: card Ob Nixilis Reignited}]
  ja: [{text: ニクシリス, evidence: card Ob Nixilis Reignited}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

noble:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Noble, evidence: "card Aboshan, Cephalid Emperor"}]
  fr: [{text: noble, evidence: "card Ayara, First of Locthwain"}]
  ja: [{text: 貴族, evidence: "card Ayara, First of Locthwain"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

noggle:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Noggle, evidence: card Noggle Bandit}]
  fr: [{text: neugle, evidence: card Noggle Bandit}]
  ja: [{text: ノッグル, evidence: card Noggle Bandit}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

nomad:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Nomad, evidence: card Avalanche Riders}]
  fr: [{text: nomade, evidence: card Weathered Wayfarer}]
  ja: [{text: ノーマッド, evidence: card Weathered Wayfarer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

nymph:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Nymph, evidence: card Cavern Lampad}]
  fr: [{text: nymphe, evidence: card Cavern Lampad}]
  ja: [{text: ニンフ, evidence: card Cavern Lampad}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

octopus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Octopus, evidence: "card Aboshan, Cephalid Emperor"}]
  fr: [{text: pieuvre, evidence: "card Lorthos, the Tidemaker"}]
  ja: [{text: タコ, evidence: "card Lorthos, the Tidemaker"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ogre:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ogre, evidence: card Agency Coroner}]
  fr: [{text: ogre, evidence: card Frenetic Ogre}]
  ja: [{text: オーガ, evidence: card Ogre Leadfoot}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

oko:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Oko, evidence: "card Oko, Thief of Crowns"}]
  fr: [{text: Oko, evidence: "card Oko, Thief of Crowns"}]
  ja: [{text: オーコ, evidence: "card Oko, Thief of Crowns"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

omen:
  kind: Subtype
  name_only: true
  rules: [205.3k, 720.3]
  en: [{text: Omen, evidence: rule 205.3k}]
  fr: [{text: présage, evidence: card Maelstrom of the Spirit Dragon}]
  ja: [{text: 前兆, evidence: card Maelstrom of the Spirit Dragon}]
  definition:
    en: A spell subtype, found on the inset part of some cards. After that spell resolves, the card is shuffled into its owner's library.
    fr: Un sous-type de sort, porté par l'encart de certaines cartes. Après que ce sort se résout, la carte est mélangée dans la bibliothèque de son propriétaire.
    ja: 呪文のサブタイプの一つで、一部のカードの小枠が持つ。その呪文が解決されると、カードをオーナーのライブラリーに加えて切り直す。

ooze:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ooze, evidence: card Acidic Slime}]
  fr: [{text: limon, evidence: card Ancient Ooze}]
  ja: [{text: ウーズ, evidence: card Mephitic Ooze}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

orc:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Orc, evidence: card Alesha's Vanguard}]
  fr: [{text: orque, evidence: card Orcish Artillery}]
  ja: [{text: オーク, evidence: card Orcish Artillery}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

orgg:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Orgg, evidence: card Butcher Orgg}]
  fr: [{text: orgg, evidence: card Soulgorger Orgg}]
  ja: [{text: オーグ, evidence: card Orgg}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

otter:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Otter, evidence: card Alania's Pathmaker}]
  fr: [{text: loutre, evidence: "card Lutri, the Spellchaser"}]
  ja: [{text: カワウソ, evidence: "card Lutri, the Spellchaser"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ouphe:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ouphe, evidence: card Aerie Ouphes}]
  fr: [{text: orphe, evidence: card Brown Ouphe}]
  ja: [{text: アウフ, evidence: card Brown Ouphe}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

outside-mutters-spiral:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Outside Mutter's Spiral, evidence: card The Cheetah Planet}]
  fr: [{text: hors de la Spirale du Murmure, evidence: card The Cheetah Planet}]
  ja: [{text: マッターズ＝スパイラル外縁, evidence: card The Cheetah Planet}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

ox:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ox, evidence: card Arc Runner}]
  fr: [{text: bovidé, evidence: card Pillarfield Ox}]
  ja: [{text: 雄牛, evidence: card Pillarfield Ox}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

oyster:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Oyster, evidence: card Giant Oyster}]
  fr: [{text: huître, evidence: card Giant Oyster}]
  ja: [{text: カキ, evidence: card Giant Oyster}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

pangolin:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Pangolin, evidence: card Gloom Pangolin}]
  fr: [{text: pangolin, evidence: card Gloom Pangolin}]
  ja: [{text: センザンコウ, evidence: card Gloom Pangolin}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

peasant:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Peasant, evidence: card Ambitious Farmhand // Seasoned Cathar}]
  fr: [{text: paysan, evidence: card Edgewall Innkeeper}]
  ja: [{text: 農民, evidence: card Edgewall Innkeeper}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

pegasus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Pegasus, evidence: card Arborea Pegasus}]
  fr: [{text: pégase, evidence: card Pegasus Charger}]
  ja: [{text: ペガサス, evidence: card Pegasus Charger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

performer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Performer, evidence: "card MJ, Rising Star"}]
  fr: [{text: artiste, evidence: card Dancer's Chakrams}]
  ja: [{text: パフォーマー, evidence: card Dancer's Chakrams}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

pest:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Pest, evidence: "card Blech, Loafing Pest"}]
  fr: [{text: parasite, evidence: card Signal Pest}]
  ja: [{text: 邪魔者, evidence: card Signal Pest}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

phelddagrif:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Phelddagrif, evidence: card Questing Phelddagrif}]
  fr: [{text: phelddagrif, evidence: card Questing Phelddagrif}]
  ja: [{text: フェルダグリフ, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

phoenix:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Phoenix, evidence: card Akoum Firebird}]
  fr: [{text: phénix, evidence: card Shard Phoenix}]
  ja: [{text: フェニックス, evidence: card Shard Phoenix}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

phyrexian:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Phyrexian, evidence: card Adaptive Sporesinger}]
  fr: [{text: phyrexian, evidence: "card Vorinclex, Monstrous Raider"}]
  ja: [{text: ファイレクシアン, evidence: "card Vorinclex, Monstrous Raider"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

pilot:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Pilot, evidence: card Adrenaline Jockey}]
  fr: [{text: pilote, evidence: "card Depala, Pilot Exemplar"}]
  ja: [{text: 操縦士, evidence: "card Depala, Pilot Exemplar"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

pirate:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Pirate, evidence: card Admiral Beckett Brass}]
  fr: [{text: pirate, evidence: card Pirate Ship}]
  ja: [{text: 海賊, evidence: card Pirate Ship}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

planet:
  kind: Subtype
  name_only: true
  rules: [205.3i, 721.2]
  en: [{text: Planet, evidence: "card Adagia, Windswept Bastion"}]
  fr: [{text: planète, evidence: model}]
  ja: [{text: 惑星, evidence: model}]
  definition:
    en: A land subtype, usually with station. With enough charge counters, it gains a further ability.
    fr: Un sous-type de terrain, en général avec le stationnement. Avec assez de marqueurs « charge », il acquiert une capacité de plus.
    ja: 土地のサブタイプの一つで、通常は配備を持つ。蓄積カウンターが十分にあると、さらに能力を得る。

plant:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Plant, evidence: card Aloe Alchemist}]
  fr: [{text: plante, evidence: card Utopia Tree}]
  ja: [{text: 植物, evidence: card Utopia Tree}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

platypus:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Platypus, evidence: card Platypus-Bear}]
  fr: [{text: ornithorynque, evidence: model}]
  ja: [{text: カモノハシ, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

porcupine:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Porcupine, evidence: card Quilled Charger}]
  fr: [{text: porc-épic, evidence: card Quilled Charger}]
  ja: [{text: ヤマアラシ, evidence: card Quilled Charger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

possum:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Possum, evidence: card Brightfield Glider}]
  fr: [{text: opossum, evidence: card Rambling Possum}]
  ja: [{text: フクロネズミ, evidence: card Rambling Possum}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

power-plant:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Power-Plant, evidence: card Urza's Power Plant}]
  fr: [{text: centrale énergétique, evidence: card Urza's Power Plant}]
  ja: [{text: 魔力炉, evidence: card Urza's Power Plant}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

powerstone:
  kind: Subtype
  name_only: true
  rules: [205.3g, 111.10h]
  en: [{text: Powerstone, evidence: "card The Mightstone and Weakstone // Urza, Planeswalker"}]
  fr: [{text: lithoforce, evidence: card Powerstone Shard}]
  ja: [{text: パワーストーン, evidence: card Powerstone Shard}]
  definition:
    en: An artifact subtype. A Powerstone token taps for {C}, usable for anything but spells that are not artifacts.
    fr: Un sous-type d'artefact. Un jeton Lithoforce s'engage pour {C}, utilisable pour tout sauf les sorts qui ne sont pas des artefacts.
    ja: アーティファクトのサブタイプの一つ。パワーストーン・トークンはタップして{C}を出すが、アーティファクト以外の呪文には使えない。

praetor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Praetor, evidence: card Elesh Norn // The Argent Etchings}]
  fr: [{text: praetor, evidence: "card Vorinclex, Monstrous Raider"}]
  ja: [{text: 法務官, evidence: "card Vorinclex, Monstrous Raider"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

primarch:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Primarch, evidence: card Magnus the Red}]
  fr: [{text: primarque, evidence: card Magnus the Red}]
  ja: [{text: 総主長, evidence: "card Mortarion, Daemon Primarch"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

processor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Processor, evidence: card Blight Herder}]
  fr: [{text: convertisseur, evidence: card Blight Herder}]
  ja: [{text: 昇華者, evidence: card Blight Herder}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

quintorius:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Quintorius, evidence: card Quintorius Kand}]
  fr: [{text: Quintorius, evidence: card Quintorius Kand}]
  ja: [{text: クイントリウス, evidence: card Quintorius Kand}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

rabbit:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rabbit, evidence: "card Baylen, the Haymaker"}]
  fr: [{text: lapin, evidence: card Rabbit Battery}]
  ja: [{text: 兎, evidence: card Rabbit Battery}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

raccoon:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Raccoon, evidence: card Bakersbane Duo}]
  fr: [{text: raton-laveur, evidence: card Cabaretti Initiate}]
  ja: [{text: アライグマ, evidence: card Cabaretti Initiate}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

ral:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Ral, evidence: card Ral Zarek}]
  fr: [{text: Ral, evidence: card Ral Zarek}]
  ja: [{text: ラル, evidence: card Ral Zarek}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

ranger:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Ranger, evidence: card Attuned Hunter}]
  fr: [{text: ranger, evidence: card Drizzt Do'Urden}]
  ja: [{text: レインジャー, evidence: card Drizzt Do'Urden}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rat:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rat, evidence: card Azure Beastbinder}]
  fr: [{text: rat, evidence: card Ravenous Rats}]
  ja: [{text: ネズミ, evidence: card Chittering Rats}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rath:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Rath, evidence: card Stronghold Furnace}]
  fr: [{text: Rajh, evidence: card Stronghold Furnace}]
  ja: [{text: ラース, evidence: card Stronghold Furnace}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

ravnica:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Ravnica, evidence: card Selesnya Loft Gardens}]
  fr: [{text: Ravnica, evidence: card Selesnya Loft Gardens}]
  ja: [{text: ラヴニカ, evidence: card Selesnya Loft Gardens}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

rebel:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rebel, evidence: "card Ace, Fearless Rebel"}]
  fr: [{text: rebelle, evidence: card Ballista Squad}]
  ja: [{text: レベル, evidence: card Ballista Squad}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

reflection:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Reflection, evidence: card Cryptolith Fragment // Aurora of Emrakul}]
  fr: [{text: reflet, evidence: card Cryptolith Fragment // Aurora of Emrakul}]
  ja: [{text: 反射, evidence: card Cryptolith Fragment // Aurora of Emrakul}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rhino:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rhino, evidence: card Bribe Taker}]
  fr: [{text: rhinocéros, evidence: card Rhox Charger}]
  ja: [{text: サイ, evidence: card Rhox Charger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rigger:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rigger, evidence: card Moriok Rigger}]
  fr: [{text: gréeur, evidence: card Steamflogger Boss}]
  ja: [{text: 装具工, evidence: card Steamflogger Boss}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

robot:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Robot, evidence: card Assaultron Dominator}]
  fr: [{text: robot, evidence: card Clockwork Droid}]
  ja: [{text: ロボット, evidence: card Clockwork Droid}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rogue:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Rogue, evidence: card Acquisitions Expert}]
  fr: [{text: gredin, evidence: card Moriok Scavenger}]
  ja: [{text: ならず者, evidence: card Moriok Scavenger}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

rowan:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Rowan, evidence: "card Rowan, Fearless Sparkmage"}]
  fr: [{text: Rowan, evidence: "card Rowan, Fearless Sparkmage"}]
  ja: [{text: ローアン, evidence: "card Rowan, Fearless Sparkmage"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

rune:
  kind: Subtype
  name_only: true
  rules: [205.3h]
  en: [{text: Rune, evidence: card Rune of Flight}]
  fr: [{text: rune, evidence: card Rune of Flight}]
  ja: [{text: ルーン, evidence: card Rune of Flight}]
  definition:
    en: An enchantment subtype, to which effects can refer.
    fr: Un sous-type d'enchantement, auquel des effets peuvent faire référence.
    ja: エンチャントのサブタイプの一つで、効果が参照することがある。

sable:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sable, evidence: card Bronze Sable}]
  fr: [{text: zibeline, evidence: card Bronze Sable}]
  ja: [{text: 黒貂, evidence: card Bronze Sable}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

saheeli:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Saheeli, evidence: card Saheeli Rai}]
  fr: [{text: Saheeli, evidence: card Saheeli Rai}]
  ja: [{text: サヒーリ, evidence: card Saheeli Rai}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

salamander:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Salamander, evidence: card Amphin Mutineer}]
  fr: [{text: salamandre, evidence: card Amphin Pathmage}]
  ja: [{text: サラマンダー, evidence: card Amphin Pathmage}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

samurai:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Samurai, evidence: card Akki Ronin}]
  fr: [{text: samouraï, evidence: card Battle-Mad Ronin}]
  ja: [{text: 侍, evidence: card Battle-Mad Ronin}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

samut:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Samut, evidence: "card Samut, the Tested"}]
  fr: [{text: Samut, evidence: "card Samut, the Tested"}]
  ja: [{text: サムト, evidence: "card Samut, the Tested"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

sarkhan:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Sarkhan, evidence: card Sarkhan Unbroken}]
  fr: [{text: Sarkhan, evidence: card Sarkhan Vol}]
  ja: [{text: サルカン, evidence: card Sarkhan Vol}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

satyr:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Satyr, evidence: card Boon Satyr}]
  fr: [{text: satyre, evidence: card Boon Satyr}]
  ja: [{text: サテュロス, evidence: card Boon Satyr}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

scarecrow:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Scarecrow, evidence: card Antler Skulkin}]
  fr: [{text: épouvantail, evidence: card Blazethorn Scarecrow}]
  ja: [{text: カカシ, evidence: card Blazethorn Scarecrow}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

scientist:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Scientist, evidence: card Biotech Specialist}]
  fr: [{text: scientifique, evidence: "card Davros, Dalek Creator"}]
  ja: [{text: 科学者, evidence: "card Davros, Dalek Creator"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

scorpion:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Scorpion, evidence: card Akul the Unrepentant}]
  fr: [{text: scorpion, evidence: card Giant Scorpion}]
  ja: [{text: 蠍, evidence: card Giant Scorpion}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

scout:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Scout, evidence: card Aethergeode Miner}]
  fr: [{text: éclaireur, evidence: card Auriok Transfixer}]
  ja: [{text: スカウト, evidence: card Auriok Transfixer}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

seal:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Seal, evidence: card Howler's Heavy}]
  fr: [{text: phoque, evidence: card Howler's Heavy}]
  ja: [{text: アザラシ, evidence: card Howler's Heavy}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

serpent:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Serpent, evidence: card Biolume Egg // Biolume Serpent}]
  fr: [{text: grand serpent, evidence: card Dirgur Nemesis}, {text: serpent, evidence: card Slinking Serpent}]
  ja: [{text: 海蛇, evidence: card Sea Monster}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

shade:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Shade, evidence: card Chilling Shade}]
  fr: [{text: ombre, evidence: card Cinder Shade}]
  ja: [{text: シェイド, evidence: card Looming Shade}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

shaman:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Shaman, evidence: card Aberrant Mind Sorcerer}]
  fr: [{text: shamane, evidence: card Krark-Clan Shaman}]
  ja: [{text: シャーマン, evidence: card Krark-Clan Shaman}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

shapeshifter:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Shapeshifter, evidence: card Aetherling}]
  fr: [{text: changeforme, evidence: card Dralnu's Pet}]
  ja: [{text: 多相の戦士, evidence: card Duplicant}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

shark:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Shark, evidence: card Battering Krasis}]
  fr: [{text: requin, evidence: card Pouncing Shoreshark}]
  ja: [{text: サメ, evidence: card Pouncing Shoreshark}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sheep:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sheep, evidence: card Bridled Bighorn}]
  fr: [{text: mouton, evidence: card Nyx-Fleece Ram}]
  ja: [{text: 羊, evidence: card Nyx-Fleece Ram}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

shenmeng:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Shenmeng, evidence: card Ten Wizards Mountain}]
  fr: [{text: Shenmeng, evidence: card Ten Wizards Mountain}]
  ja: [{text: 沈夢, evidence: card Ten Wizards Mountain}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

shrine:
  kind: Subtype
  name_only: true
  rules: [205.3h]
  en: [{text: Shrine, evidence: card Go-Shintai of Ancient Wars}]
  fr: [{text: reliquaire, evidence: card Honden of Cleansing Fire}]
  ja: [{text: 祭殿, evidence: card Honden of Cleansing Fire}]
  definition:
    en: An enchantment subtype, to which effects can refer.
    fr: Un sous-type d'enchantement, auquel des effets peuvent faire référence.
    ja: エンチャントのサブタイプの一つで、効果が参照することがある。

siren:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Siren, evidence: card Alluring Siren}]
  fr: [{text: sirène, evidence: card Alluring Siren}]
  ja: [{text: セイレーン, evidence: card Alluring Siren}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

skaro:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Skaro, evidence: card City of the Daleks}]
  fr: [{text: Skaro, evidence: card City of the Daleks}]
  ja: [{text: スカロ, evidence: card City of the Daleks}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

skeleton:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Skeleton, evidence: card Asphodel Wanderer}]
  fr: [{text: squelette, evidence: card Urborg Skeleton}]
  ja: [{text: スケルトン, evidence: card Flayed Nim}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

skunk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Skunk, evidence: card Downwind Ambusher}]
  fr: [{text: moufette, evidence: card Downwind Ambusher}]
  ja: [{text: スカンク, evidence: card Downwind Ambusher}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

slith:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Slith, evidence: card Arcbound Slith}]
  fr: [{text: slith, evidence: card Slith Ascendant}]
  ja: [{text: スリス, evidence: card Slith Ascendant}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sliver:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sliver, evidence: card Basal Sliver}]
  fr: [{text: slivoïde, evidence: card Blade Sliver}]
  ja: [{text: スリヴァー, evidence: card Essence Sliver}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sloth:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sloth, evidence: card Lumbering Megasloth}]
  fr: [{text: paresseux, evidence: card Lumbering Megasloth}]
  ja: [{text: ナマケモノ, evidence: card Lumbering Megasloth}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

slug:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Slug, evidence: card Catacomb Slug}]
  fr: [{text: limace, evidence: card Thermopod}]
  ja: [{text: ナメクジ, evidence: card Thermopod}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

snail:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Snail, evidence: card Skullcap Snail}]
  fr: [{text: escargot, evidence: card Skullcap Snail}]
  ja: [{text: カタツムリ, evidence: card Skullcap Snail}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

snake:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Snake, evidence: card Ambush Viper}]
  fr: [{text: serpent, evidence: card Voracious Cobra}]
  ja: [{text: 蛇, evidence: card Tangle Asp}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

soldier:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Soldier, evidence: card A-Heartfire Hero}]
  fr: [{text: soldat, evidence: card Goblin Legionnaire}]
  ja: [{text: 兵士, evidence: card Auriok Bladewarden}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

soltari:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Soltari, evidence: card Soltari Priest}]
  fr: [{text: soltari, evidence: card Soltari Priest}]
  ja: [{text: サルタリー, evidence: card Soltari Priest}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sorcerer:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sorcerer, evidence: card Abstract Paintmage}]
  fr: [{text: ensorceleur, evidence: model}]
  ja: [{text: ソーサラー, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sorin:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Sorin, evidence: card Sorin Markov}]
  fr: [{text: Sorin, evidence: card Sorin Markov}]
  ja: [{text: ソリン, evidence: card Sorin Markov}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

spacecraft:
  kind: Subtype
  name_only: true
  rules: [205.3g, 721.2]
  en: [{text: Spacecraft, evidence: card Atmospheric Greenhouse}]
  fr: [{text: vaisseau spatial, evidence: card Hotel of Fears}]
  ja: [{text: 宇宙船, evidence: card Hotel of Fears}]
  definition:
    en: An artifact subtype, usually with station. With enough charge counters, it gains abilities and most often becomes a creature.
    fr: Un sous-type d'artefact, en général avec le stationnement. Avec assez de marqueurs « charge », il acquiert des capacités et devient le plus souvent une créature.
    ja: アーティファクトのサブタイプの一つで、通常は配備を持つ。蓄積カウンターが十分にあると能力を得て、多くはクリーチャーになる。

specter:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Specter, evidence: card Blazing Specter}]
  fr: [{text: spectre, evidence: card Blazing Specter}]
  ja: [{text: スペクター, evidence: card Hypnotic Specter}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

spellshaper:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Spellshaper, evidence: card Cloudseeder}]
  fr: [{text: sortisan, evidence: "card Jolrael, Empress of Beasts"}]
  ja: [{text: スペルシェイパー, evidence: "card Jolrael, Empress of Beasts"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

sphere:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Sphere, evidence: card Mirrex}]
  fr: [{text: sphère, evidence: card Mirrex}]
  ja: [{text: 球層, evidence: card Mirrex}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

sphinx:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Sphinx, evidence: card Agency Outfitter}]
  fr: [{text: sphinx, evidence: card Belltower Sphinx}]
  ja: [{text: スフィンクス, evidence: card Belltower Sphinx}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

spider:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Spider, evidence: card Acid Web Spider}]
  fr: [{text: araignée, evidence: card Pincer Spider}]
  ja: [{text: 蜘蛛, evidence: card Tangle Spider}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

spike:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Spike, evidence: card Spike Feeder}]
  fr: [{text: épix, evidence: card Spike Feeder}]
  ja: [{text: スパイク, evidence: card Spike Feeder}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

spirit:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Spirit, evidence: "card Abuelo, Ancestral Echo"}]
  fr: [{text: esprit, evidence: card Phantom Centaur}]
  ja: [{text: スピリット, evidence: card Emissary of Despair}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

squid:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Squid, evidence: card Cephalopod Sentry}]
  fr: [{text: calamar, evidence: card Chasm Skulker}]
  ja: [{text: イカ, evidence: card Chasm Skulker}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

squirrel:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Squirrel, evidence: card Bakersbane Duo}]
  fr: [{text: écureuil, evidence: card Krosan Beast}]
  ja: [{text: リス, evidence: card Helica Glider}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

starfish:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Starfish, evidence: card Sigiled Starfish}]
  fr: [{text: étoile de mer, evidence: card Sigiled Starfish}]
  ja: [{text: ヒトデ, evidence: card Sigiled Starfish}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

surrakar:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Surrakar, evidence: card Shoreline Salvager}]
  fr: [{text: surrakar, evidence: card Surrakar Marauder}]
  ja: [{text: サラカー, evidence: card Surrakar Marauder}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

survivor:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Survivor, evidence: "card A-Kona, Rescue Beastie"}]
  fr: [{text: survivant, evidence: card Acrobatic Cheerleader}]
  ja: [{text: 生存者, evidence: card Acrobatic Cheerleader}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

synth:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Synth, evidence: "card Nick Valentine, Private Eye"}]
  fr: [{text: synthétique, evidence: "card Nick Valentine, Private Eye"}]
  ja: [{text: シンス, evidence: "card Nick Valentine, Private Eye"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

tamiyo:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Tamiyo, evidence: "card Tamiyo, Compleated Sage"}]
  fr: [{text: Tamiyo, evidence: "card Tamiyo, the Moon Sage"}]
  ja: [{text: タミヨウ, evidence: "card Tamiyo, the Moon Sage"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

tarkir:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Tarkir, evidence: card The Great Aerie}]
  fr: [{text: Tarkir, evidence: card The Great Aerie}]
  ja: [{text: タルキール, evidence: card The Great Aerie}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

teferi:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Teferi, evidence: "card Teferi, Hero of Dominaria"}]
  fr: [{text: Téfeiri, evidence: "card Teferi, Hero of Dominaria"}]
  ja: [{text: テフェリー, evidence: "card Teferi, Hero of Dominaria"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

tezzeret:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Tezzeret, evidence: card Tezzeret the Schemer}]
  fr: [{text: Tezzeret, evidence: card Tezzeret the Seeker}]
  ja: [{text: テゼレット, evidence: card Tezzeret the Seeker}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

the-dalek-asylum:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: The Dalek Asylum, evidence: card Dalek Intensive Care}]
  fr: [{text: l'Asile des Daleks, evidence: card Dalek Intensive Care}]
  ja: [{text: ダーレク収容所, evidence: card Dalek Intensive Care}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

the-library:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: The Library, evidence: card The Lux Foundation Library}]
  fr: [{text: La Bibliothèque, evidence: card The Lux Foundation Library}]
  ja: [{text: 図書館, evidence: card The Lux Foundation Library}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

thopter:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Thopter, evidence: card Aetherjacket}]
  fr: [{text: mécanoptère, evidence: card Ornithopter}]
  ja: [{text: 飛行機械, evidence: card Ornithopter}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

thrull:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Thrull, evidence: card Absolver Thrull}]
  fr: [{text: srâne, evidence: card Absolver Thrull}]
  ja: [{text: スラル, evidence: card Absolver Thrull}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

tibalt:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Tibalt, evidence: "card Tibalt, the Fiend-Blooded"}]
  fr: [{text: Tibalt, evidence: "card Tibalt, the Fiend-Blooded"}]
  ja: [{text: ティボルト, evidence: "card Tibalt, the Fiend-Blooded"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

tiefling:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Tiefling, evidence: card Death-Priest of Myrkul}]
  fr: [{text: tieffelin, evidence: card Death-Priest of Myrkul}]
  ja: [{text: ティーフリング, evidence: card Death-Priest of Myrkul}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

time-lord:
  kind: Subtype
  name_only: true
  rules: [205.3m, 702.124m]
  en: [{text: Time Lord, evidence: "card Jenny, Generated Anomaly"}]
  fr: [{text: time lord, evidence: "card Jenny, Generated Anomaly"}]
  ja: [{text: タイムロード, evidence: "card Jenny, Generated Anomaly"}]
  definition:
    en: A creature type. Doctor's companion lets a second commander join a legendary creature typed only as Time Lord Doctor.
    fr: Un type de créature. Compagnon du Docteur permet d'adjoindre un second commandant à une créature légendaire qui est Time Lord et docteur, et rien d'autre.
    ja: クリーチャー・タイプの一つ。ドクターのコンパニオンは、タイムロード・ドクターだけである伝説のクリーチャーに、第２の統率者を組ませる。

tower:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Tower, evidence: card Urza's Tower}]
  fr: [{text: tour, evidence: card Urza's Tower}]
  ja: [{text: 塔, evidence: card Urza's Tower}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

town:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Town, evidence: "card Rabanastre, Royal City"}]
  fr: [{text: ville, evidence: model}]
  ja: [{text: 街, evidence: model}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

toy:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Toy, evidence: "card Arabella, Abandoned Doll"}]
  fr: [{text: jouet, evidence: "card Arabella, Abandoned Doll"}]
  ja: [{text: 玩具, evidence: "card Arabella, Abandoned Doll"}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

trap:
  kind: Subtype
  name_only: true
  rules: [205.3k]
  en: [{text: Trap, evidence: card Archive Trap}]
  fr: [{text: piège, evidence: card Archive Trap}]
  ja: [{text: 罠, evidence: card Archive Trap}]
  definition:
    en: A spell subtype, to which effects can refer.
    fr: Un sous-type de sort, auquel des effets peuvent faire référence.
    ja: 呪文のサブタイプの一つで、効果が参照することがある。

treefolk:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Treefolk, evidence: card Ambassador Oak}]
  fr: [{text: sylvin, evidence: card Magnigoth Treefolk}]
  ja: [{text: ツリーフォーク, evidence: card Sheltering Ancient}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

trenzalore:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Trenzalore, evidence: card The Doctor's Tomb}]
  fr: [{text: Trenzalore, evidence: card The Doctor's Tomb}]
  ja: [{text: トレンザロア, evidence: card The Doctor's Tomb}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

trilobite:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Trilobite, evidence: card Electryte}]
  fr: [{text: trilobite, evidence: card Shore Keeper}]
  ja: [{text: 三葉虫, evidence: card Shore Keeper}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

troll:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Troll, evidence: card Albino Troll}]
  fr: [{text: troll, evidence: card Charging Troll}]
  ja: [{text: トロール, evidence: card Tel-Jilad Exile}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

turtle:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Turtle, evidence: card Aegis Turtle}]
  fr: [{text: tortue terrestre, evidence: card Horned Turtle}]
  ja: [{text: 海亀, evidence: card Horned Turtle}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

tyranid:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Tyranid, evidence: card Aberrant}]
  fr: [{text: tyranide, evidence: card Aberrant}]
  ja: [{text: ティラニッド, evidence: card Aberrant}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

tyvar:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Tyvar, evidence: card Tyvar Kell}]
  fr: [{text: Tyvar, evidence: card Tyvar Kell}]
  ja: [{text: タイヴァー, evidence: card Tyvar Kell}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

ugin:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Ugin, evidence: "card Ugin, Eye of the Storms"}]
  fr: [{text: Ugin, evidence: "card Ugin, the Spirit Dragon"}]
  ja: [{text: ウギン, evidence: "card Ugin, the Spirit Dragon"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

unicorn:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Unicorn, evidence: card Capashen Unicorn}]
  fr: [{text: licorne, evidence: card Capashen Unicorn}]
  ja: [{text: ユニコーン, evidence: card Ronom Unicorn}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

unknown-planet:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Unknown Planet, evidence: card Stormcage Containment Facility}]
  fr: [{text: Planète inconnue, evidence: card Stormcage Containment Facility}]
  ja: [{text: 不詳の惑星, evidence: card Stormcage Containment Facility}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

urzas:
  kind: Subtype
  name_only: true
  rules: [205.3i]
  en: [{text: Urza's, evidence: card Urza's Factory}]
  fr: [{text: d'Urza, evidence: card Urza's Mine}]
  ja: [{text: ウルザの, evidence: card Urza's Mine}]
  definition:
    en: A land subtype, to which effects can refer.
    fr: Un sous-type de terrain, auquel des effets peuvent faire référence.
    ja: 土地のサブタイプの一つで、効果が参照することがある。

vampire:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Vampire, evidence: card Acolyte of Aclazotz}]
  fr: [{text: vampire, evidence: card Repentant Vampire}]
  ja: [{text: 吸血鬼, evidence: card Mephidross Vampire}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

varmint:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Varmint, evidence: card Thieving Varmint}]
  fr: [{text: vermine, evidence: card Thieving Varmint}]
  ja: [{text: 匪獣, evidence: card Thieving Varmint}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

vedalken:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Vedalken, evidence: card Aether Swooper}]
  fr: [{text: vedalken, evidence: card Lumengrid Augur}]
  ja: [{text: ヴィダルケン, evidence: card Lumengrid Augur}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

venser:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Venser, evidence: "card Venser, the Sojourner"}]
  fr: [{text: Venser, evidence: "card Venser, the Sojourner"}]
  ja: [{text: ヴェンセール, evidence: "card Venser, the Sojourner"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

villain:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Villain, evidence: "card Shocker, Unshakable"}]
  fr: [{text: méchant, evidence: model}]
  ja: [{text: 悪人, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

vivien:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Vivien, evidence: card Vivien Reid}]
  fr: [{text: Vivien, evidence: "card Vivien, Monsters' Advocate"}]
  ja: [{text: ビビアン, evidence: "card Vivien, Monsters' Advocate"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

volver:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Volver, evidence: card Anavolver}]
  fr: [{text: évolien, evidence: card Anavolver}]
  ja: [{text: ボルバー, evidence: model}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

vraska:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Vraska, evidence: card Vraska the Unseen}]
  fr: [{text: Vraska, evidence: card Vraska the Unseen}]
  ja: [{text: ヴラスカ, evidence: card Vraska the Unseen}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

warlock:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Warlock, evidence: card Adventurous Eater // Have a Bite}]
  fr: [{text: psychagogue, evidence: card Barrow Witches}]
  ja: [{text: 邪術師, evidence: card Barrow Witches}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

warrior:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Warrior, evidence: card A-Goma Fada Vanguard}]
  fr: [{text: guerrier, evidence: card Krark-Clan Grunt}]
  ja: [{text: 戦士, evidence: card Krark-Clan Grunt}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

weasel:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Weasel, evidence: card Brightblade Stoat}]
  fr: [{text: belette, evidence: card Brightblade Stoat}]
  ja: [{text: イタチ, evidence: card Brightblade Stoat}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

weird:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Weird, evidence: card Blistercoil Weird}]
  fr: [{text: anomalie, evidence: card Gelectrode}]
  ja: [{text: 奇魔, evidence: card Gelectrode}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

werewolf:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Werewolf, evidence: card Afflicted Deserter // Werewolf Ransacker}, {text: Werewolves, evidence: card Immerwolf}]
  fr: [{text: loup-garou, evidence: card Werewolf Pack Leader}]
  ja: [{text: 狼男, evidence: card Werewolf Pack Leader}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

whale:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Whale, evidence: card Aethertide Whale}]
  fr: [{text: baleine, evidence: card Long-Finned Skywhale}]
  ja: [{text: 鯨, evidence: card Long-Finned Skywhale}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

will:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Will, evidence: card The Royal Scions}]
  fr: [{text: Will, evidence: card The Royal Scions}]
  ja: [{text: ウィル, evidence: card The Royal Scions}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

wizard:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Wizard, evidence: card Academy Elite}]
  fr: [{text: sorcier, evidence: card Aven Windreader}]
  ja: [{text: ウィザード, evidence: card Fatespinner}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

wolf:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Wolf, evidence: card Ascendant Packleader}, {text: Wolves, evidence: card Runebound Wolf}]
  fr: [{text: loup, evidence: card Tel-Jilad Wolf}]
  ja: [{text: 狼, evidence: card Tel-Jilad Wolf}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

wolverine:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Wolverine, evidence: card Bloodhaze Wolverine}]
  fr: [{text: glouton, evidence: card Bloodhaze Wolverine}]
  ja: [{text: クズリ, evidence: card Bloodhaze Wolverine}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

worm:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Worm, evidence: card Cryptic Annelid}]
  fr: [{text: ver, evidence: card Simic Ragworm}]
  ja: [{text: 蟲, evidence: card Simic Ragworm}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

wraith:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Wraith, evidence: card Bog Tatters}]
  fr: [{text: apparition, evidence: card Bog Wraith}]
  ja: [{text: レイス, evidence: card Bog Wraith}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

wrenn:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Wrenn, evidence: card Wrenn and Realmbreaker}]
  fr: [{text: Wrenn, evidence: card Wrenn and Seven}]
  ja: [{text: レン, evidence: card Wrenn and Realmbreaker}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

wurm:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Wurm, evidence: card Aberrant Manawurm}]
  fr: [{text: guivre, evidence: card Trench Wurm}]
  ja: [{text: ワーム, evidence: card Plated Slagwurm}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

xenagos:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Xenagos, evidence: "card Xenagos, the Reveler"}]
  fr: [{text: Xénagos, evidence: "card Xenagos, the Reveler"}]
  ja: [{text: ゼナゴス, evidence: "card Xenagos, the Reveler"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

yanggu:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Yanggu, evidence: "card Jiang Yanggu, Wildcrafter"}]
  fr: [{text: Yanggu, evidence: "card Jiang Yanggu, Wildcrafter"}]
  ja: [{text: ヤングー, evidence: "card Jiang Yanggu, Wildcrafter"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

yeti:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Yeti, evidence: card Drelnoch}]
  fr: [{text: yeti, evidence: card Karplusan Yeti}]
  ja: [{text: イエティ, evidence: card Karplusan Yeti}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

zariel:
  kind: Subtype
  name_only: true
  rules: [205.3j]
  en: [{text: Zariel, evidence: "card Zariel, Archduke of Avernus"}]
  fr: [{text: Zariel, evidence: "card Zariel, Archduke of Avernus"}]
  ja: [{text: ザリエル, evidence: "card Zariel, Archduke of Avernus"}]
  definition:
    en: A planeswalker subtype, to which effects can refer.
    fr: Un sous-type de planeswalker, auquel des effets peuvent faire référence.
    ja: プレインズウォーカーのサブタイプの一つで、効果が参照することがある。

zhalfir:
  kind: Subtype
  name_only: true
  rules: [205.3n]
  en: [{text: Zhalfir, evidence: card Unyaro}]
  fr: [{text: Zhalfir, evidence: card Unyaro}]
  ja: [{text: ザルファー, evidence: card Unyaro}]
  definition:
    en: A plane subtype, to which effects can refer.
    fr: Un sous-type de plan, auquel des effets peuvent faire référence.
    ja: 次元のサブタイプの一つで、効果が参照することがある。

zombie:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Zombie, evidence: card Abattoir Ghoul}]
  fr: [{text: zombie, evidence: card Pyre Zombie}]
  ja: [{text: ゾンビ, evidence: card Dross Prowler}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。

zubera:
  kind: Subtype
  name_only: true
  rules: [205.3m]
  en: [{text: Zubera, evidence: card Ashen-Skin Zubera}]
  fr: [{text: zubera, evidence: card Ashen-Skin Zubera}]
  ja: [{text: ずべら, evidence: card Ashen-Skin Zubera}]
  definition:
    en: A creature type. It has no rules of its own, but effects can refer to it.
    fr: Un type de créature. Il n'a pas de règles propres, mais des effets peuvent y faire référence.
    ja: クリーチャー・タイプの一つ。固有のルールはないが、効果が参照することがある。
