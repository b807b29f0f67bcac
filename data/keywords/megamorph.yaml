# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
megamorph:
  kind: KeywordAbility
  rules: [702.37]
  en: [{text: megamorph, evidence: glossary 2026-08-07}]
  fr: [{text: mégamue, evidence: card Gudul Lurker}]
  ja: [{text: 大変異, reading: だいへんい, evidence: glossary 2026-01-16}]
  definition:
    en: Cast the card face down as a 2/2 for {3}. Paying its megamorph cost turns it face up with a +1/+1 counter.
    fr: Lancez la carte face cachée comme une 2/2 pour {3}. Payer son coût de mégamue la retourne face visible avec un marqueur +1/+1.
    ja: "{3}でカードを2/2として裏向きで唱える。大変異コストを支払うと、+1/+1カウンターを得て表向きになる。"
  first_set: DTK
  appears_on: [creature]
  related: [morph, disguise]
  abilities:
    cast-face-down:
      kind: static-ability
      zones: [hand, graveyard, exile, library, command, stack, battlefield]
      rules: [702.37b]
      en: Cast it face down
      fr: La lancer face cachée
      ja: 裏向きで唱える
    face-up-counter:
      kind: static-ability
      zones: [battlefield]
      rules: [702.37b]
      en: Get a +1/+1 counter
      fr: Recevoir un marqueur +1/+1
      ja: "+1/+1カウンターを得る"
  notes:
    cost-required:
      rules: [702.37b]
      en: Turned face up any other way, it gets no counter.
      fr: Retournée face visible d'une autre façon, elle ne reçoit pas de marqueur.
      ja: 他の方法で表向きになった場合、カウンターは得ない。
    immediate-counter:
      rules: [702.37b, 702.37e]
      en: "The counter does not use the stack: it is there before anyone can act."
      fr: "Le marqueur n'utilise pas la pile : il est là avant que quiconque puisse agir."
      ja: カウンターはスタックを使わず、誰かが行動する前に置かれる。
  explanations:
    702.37b:
      en: Megamorph works like morph, and adds a +1/+1 counter if its own cost is what turned the permanent face up.
      fr: La mégamue fonctionne comme la mue et ajoute un marqueur +1/+1 si c'est son propre coût qui a retourné le permanent face visible.
      ja: 大変異は変異と同様に働き、そのコストでパーマネントを表向きにした場合に+1/+1カウンターを加える。
