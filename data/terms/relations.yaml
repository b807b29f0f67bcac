# Relations between game objects.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

attached:
  kind: Relation
  core: true
  rules: [701.3a, 301.5, 303.4]
  en: [{text: attached, evidence: rule 701.3a}]
  fr: [{text: attaché, evidence: card Pacifism}]
  ja: [{text: ついている, reading: ついている, evidence: card Gunner Conscript}]
  definition:
    en: Said of an Aura, Equipment or Fortification that sits on the object or player that it affects.
    fr: Se dit d'une aura, d'un équipement ou d'une fortification placé sur l'objet ou le joueur qu'il affecte.
    ja: オーラ、装備品、城砦が、影響を与えるオブジェクトやプレイヤーにつけられている状態。

encoded:
  kind: Relation
  core: true
  rules: [702.99b, 702.99c]
  en: [{text: encoded, evidence: glossary 2026-08-07}]
  fr: [{text: crypté, evidence: wiki}]
  ja:
    - {text: 暗号化, reading: あんごうか, evidence: glossary 2026-01-16}
    - {text: 暗号化した, reading: あんごうかした, evidence: wiki}
  definition:
    en: Said of an exiled card that cipher has tied to a permanent; it is the card that is encoded, on that permanent.
    fr: Se dit d'une carte exilée que le cryptage a liée à un permanent ; c'est la carte qui est cryptée, sur ce permanent.
    ja: 暗号によって、追放されたカードがパーマネントに結びついている状態。暗号化されるのはカードで、パーマネントはその結びつく先である。

exiled-until:
  kind: Relation
  core: true
  rules: [610.3]
  en: [{text: exiled until, evidence: model}]
  fr: [{text: exilé jusqu'au départ de, evidence: model}]
  ja: [{text: 戦場を離れるまで追放されている, reading: せんじょうをはなれるまでついほうされている, evidence: model}]
  definition:
    en: Ties an exiled card to the permanent whose leaving the battlefield will bring it straight back.
    fr: Lie une carte exilée au permanent dont le départ du champ de bataille la fera aussitôt revenir.
    ja: 追放されたカードと、戦場を離れると直ちにそのカードが戻ることになるパーマネントとの結びつき。

exiled-with:
  kind: Relation
  core: true
  rules: [406.6, 607.2a]
  en: [{text: exiled with, evidence: rule 406.6}]
  fr: [{text: exilé par, evidence: card The Temporal Anchor}]
  ja: [{text: によって追放されている, reading: によってついほうされている, evidence: card The Temporal Anchor}]
  definition:
    en: Ties an exiled card to the object whose ability put it there, so that a linked ability can find it.
    fr: Lie une carte exilée à l'objet dont la capacité l'a mise en exil, pour qu'une capacité liée puisse la retrouver.
    ja: 追放されたカードと、能力でそれを追放したオブジェクトとの結びつき。関連した能力はこれをたどってカードを参照する。

haunts:
  kind: Relation
  core: true
  rules: [702.55b]
  en:
    - {text: haunts, evidence: rule 702.55b}
    - {text: haunting, evidence: rule 206.3b}
  fr: [{text: hante, evidence: card Blind Hunter}]
  ja: [{text: 憑依している, reading: ひょういしている, evidence: rule 702.55b}]
  definition:
    en: Ties a card that haunt has exiled to the permanent that the ability targeted.
    fr: Lie une carte exilée par la hantise au permanent que cette capacité ciblait.
    ja: 憑依で追放されたカードと、その能力が対象としたパーマネントとの結びつき。

paired:
  kind: Relation
  core: true
  rules: [702.95b, 702.95e]
  en: [{text: paired, evidence: glossary 2026-08-07}]
  fr: [{text: associé, evidence: card Tandem Lookout}]
  ja: [{text: 組である, reading: くみである, evidence: glossary 2026-01-16}]
  definition:
    en: Said of two creatures that soulbond has joined; neither can be joined to another at the same time.
    fr: Se dit de deux créatures unies par l'association d'âmes ; aucune ne peut être unie à une autre en même temps.
    ja: 結魂によって２体のクリーチャーが結ばれている状態。どちらも同時に他とは結ばれない。
