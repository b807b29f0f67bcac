# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
morph:
  kind: KeywordAbility
  rules: [702.37]
  en: [{text: morph, evidence: glossary 2026-08-07}]
  fr: [{text: mue, evidence: card Hooded Hydra}]
  ja: [{text: 変異, reading: へんい, evidence: glossary 2026-01-16}]
  definition:
    en: Pay {3} to cast the card face down as a nameless 2/2 creature. Later, with priority, you may pay its morph cost to turn it face up.
    fr: Payez {3} pour lancer la carte face cachée comme une créature 2/2 sans nom. Plus tard, avec la priorité, vous pouvez payer son coût de mue pour la retourner face visible.
    ja: "{3}を支払い、名前のない2/2のクリーチャーとしてカードを裏向きで唱える。後で優先権があるときに、変異コストを支払って表向きにできる。"
  first_set: ONS
  appears_on: [creature, artifact, land, enchantment]
  related: [megamorph, disguise, manifest]
  abilities:
    cast-face-down:
      kind: static-ability
      zones: [hand, graveyard, exile, library, command, stack, battlefield]
      rules: [702.37a]
      en: Cast it face down
      fr: La lancer face cachée
      ja: 裏向きで唱える
  notes:
    special-action:
      rules: [702.37e]
      en: "Turning it face up is a special action: nobody can respond."
      fr: "La retourner face visible est une action spéciale : personne ne peut y répondre."
      ja: 表向きにするのは特別な処理であり、誰も対応できない。
    same-permanent:
      rules: [702.37e]
      en: "Turned face up, it is the same permanent: it does not enter again."
      fr: "Retourné face visible, c'est le même permanent : il n'arrive pas de nouveau."
      ja: 表向きになっても同じパーマネントであり、改めて戦場に出るわけではない。
  explanations:
    702.37a:
      en: For an alternative cost of {3}, the card is cast face down. It is then just a 2/2 creature, without name, text, subtype or mana cost.
      fr: Pour un coût alternatif de {3}, la carte est lancée face cachée. Ce n'est alors qu'une créature 2/2, sans nom, texte, sous-type ni coût de mana.
      ja: 代替コスト{3}で、カードを裏向きで唱える。それは名前、文章、サブタイプ、マナ・コストのない、ただの2/2のクリーチャーになる。
