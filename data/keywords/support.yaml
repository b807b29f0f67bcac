# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
support:
  kind: KeywordAction
  rules: [701.41]
  en: [{text: support, evidence: glossary 2026-08-07}]
  fr: [{text: soutenir, evidence: card Unity of Purpose}]
  ja: [{text: 支援, reading: しえん, evidence: glossary 2026-01-16}]
  definition:
    en: To give a +1/+1 counter apiece to at most N target creatures.
    fr: Donner un marqueur +1/+1 à chacune des créatures ciblées, au nombre de N au plus.
    ja: 最大N体の対象のクリーチャーに、+1/+1カウンターを１個ずつ置くこと。
  related: [bolster]
  notes:
    no-stacking:
      rules: [701.41a]
      en: You cannot concentrate the counters on the same creature.
      fr: Vous ne pouvez pas concentrer les marqueurs sur la même créature.
      ja: 同じクリーチャーにカウンターを集めることはできない。
    any-controller:
      rules: [701.41a]
      en: Another player's creatures can be chosen.
      fr: Les créatures d'un autre joueur peuvent être choisies.
      ja: 他のプレイヤーのクリーチャーも選べる。
  explanations:
    701.41a:
      en: You may choose fewer than N targets, or none. A permanent never targets itself this way.
      fr: Vous pouvez choisir moins de N cibles, ou aucune. Un permanent ne se cible jamais lui-même ainsi.
      ja: 対象はN体より少なくても、なくてもよい。パーマネントがこれで自身を対象にすることはない。
