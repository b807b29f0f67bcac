# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
disguise:
  kind: KeywordAbility
  rules: [702.168]
  en: [{text: disguise, evidence: glossary 2026-08-07}]
  fr: [{text: déguisement, evidence: card Hunted Bonebrute}]
  ja: [{text: 変装, reading: へんそう, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast the card face down for {3}, as a 2/2 creature with ward {2}. Pay its disguise cost to turn it face up.
    fr: Vous pouvez lancer la carte face cachée pour {3}, comme une créature 2/2 avec parade {2}. Payez son coût de déguisement pour la retourner face visible.
    ja: カードを{3}で、護法{2}を持つ2/2のクリーチャーとして裏向きに唱えてよい。変装コストを支払うと表向きになる。
  first_set: MKM
  appears_on: [creature, artifact, enchantment, land]
  related: [morph, cloak]
  abilities:
    face-down:
      kind: static-ability
      zones: [hand, graveyard, library, exile, command, stack, battlefield]
      rules: [702.168a]
      en: Cast face down
      fr: Lancer face cachée
      ja: 裏向きに唱える
  notes:
    no-response:
      rules: [702.168d]
      en: "Turning it face up is a special action: you need only priority, and nobody can respond."
      fr: "La retourner face visible est une action spéciale : il suffit d'avoir la priorité, et personne ne peut y répondre."
      ja: 表向きにするのは特別な処理で、優先権さえあれば行え、誰も対応できない。
    no-entry:
      rules: [702.168d]
      en: Going face up is not entering the battlefield, so abilities that wait for that do not trigger.
      fr: "Passer face visible n'est pas arriver sur le champ de bataille : les capacités qui attendent cela ne se déclenchent pas."
      ja: 表向きになっても戦場に出たことにはならず、それを待つ能力は誘発しない。
  explanations:
    702.168a:
      en: For an alternative cost of {3}, the card is cast face down. It is then a 2/2 creature with ward {2} that lacks a name, subtypes and a mana cost.
      fr: Pour un coût alternatif de {3}, la carte est lancée face cachée. C'est alors une créature 2/2 avec parade {2}, sans nom, sous-types ni coût de mana.
      ja: 代替コスト{3}でカードを裏向きに唱える。それは護法{2}を持つ2/2のクリーチャーで、名前もサブタイプもマナ・コストもない。
