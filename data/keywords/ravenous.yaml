# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ravenous:
  kind: KeywordAbility
  rules: [702.156]
  en: [{text: ravenous, evidence: glossary 2026-08-07}]
  fr: [{text: voracité, evidence: card Zoanthrope}]
  ja: [{text: 貪欲, reading: どんよく, evidence: glossary 2026-01-16}]
  definition:
    en: The X that you pay gives this creature as many +1/+1 counters. With X at 5 or more, you also draw a card.
    fr: Le X que vous payez donne à cette créature autant de marqueurs +1/+1. Avec X valant 5 ou plus, vous piochez aussi une carte.
    ja: 支払ったXと同数の＋１/＋１カウンターをこのクリーチャーが得る。Xが５以上なら、さらにカードを引く。
  first_set: 40K
  appears_on: [creature]
  related: [devour]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.156a]
      en: Enter with X counters
      fr: Arriver avec X marqueurs
      ja: カウンターX個を得て出る
    draw:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.156a]
      en: Draw if X is at least 5
      fr: Piocher si X vaut au moins 5
      ja: Xが５以上なら引く
  notes:
    not-cast:
      rules: [107.3m]
      en: If the card enters without having been a spell, X is 0.
      fr: Si la carte arrive sans avoir été un sort, X vaut 0.
      ja: カードが呪文を経ずに戦場に出た場合、Xは０である。
    extra-counters:
      rules: [702.156a]
      en: "Extra counters from other effects do not help you draw: only X matters."
      fr: "Les marqueurs ajoutés par d'autres effets n'aident pas à piocher : seul X compte."
      ja: 他の効果でカウンターが増えても引けるようにはならない。見るのはXだけである。
  explanations:
    702.156a:
      en: A replacement effect supplies the X counters as the permanent enters. A separate triggered ability draws a card when X is at least 5.
      fr: Un effet de remplacement fournit les X marqueurs quand le permanent arrive. Une capacité déclenchée distincte fait piocher une carte quand X vaut au moins 5.
      ja: 置換効果により、パーマネントが出る際にカウンターX個を得る。Xが５以上なら、別の誘発型能力でカードを引く。
