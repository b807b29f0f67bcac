# For each kind of link, the `objects` between which it holds from A to B, and the `terms` whose entries show the result.
# Every change in changes.yaml must run without an error, unless the relation lists it under `not_applicable`.
# `labels` name a change in the words of this relation.
encoded:
  labels:
    other-end-moves: {en: The encoded card leaves exile, fr: La carte cryptée quitte l’exil, ja: 暗号化されたカードが追放領域を離れる}
  terms: [encoded, cipher]
  objects:
    A: {types: [sorcery], abilities: [cipher], zone: exile}
    B: {types: [artifact, creature]}
haunts:
  labels:
    other-end-moves: {en: The haunting card leaves exile, fr: La carte qui hante quitte l’exil, ja: 憑依しているカードが追放領域を離れる}
  terms: [haunts, haunt]
  objects:
    A: {types: [creature], abilities: [haunt], zone: exile}
    B: {types: [artifact, creature]}
paired:
  labels:
    other-end-moves: {en: The creature with soulbond leaves the battlefield, fr: La créature avec l’association d’âmes quitte le champ de bataille, ja: 結魂を持つクリーチャーが戦場を離れる}
  terms: [paired, soulbond]
  objects:
    A: {types: [creature], abilities: [soulbond]}
    B: {types: [artifact, creature]}
exiled_with:
  labels:
    other-end-moves: {en: The exiled card leaves exile, fr: La carte exilée quitte l’exil, ja: 追放されたカードが追放領域を離れる}
  terms: [exiled-with, champion, imprint]
  objects:
    A: {types: [creature], zone: exile}
    B: {types: [artifact, creature], abilities: [champion]}
exiled_until:
  labels:
    other-end-moves: {en: The exiled card leaves exile, fr: La carte exilée quitte l’exil, ja: 追放されたカードが追放領域を離れる}
  terms: [exiled-until]
  objects:
    A: {types: [creature], zone: exile}
    B: {types: [artifact, creature], abilities: [exile_until]}
attached:
  labels:
    other-end-moves: {en: The Aura leaves the battlefield, fr: L’aura quitte le champ de bataille, ja: オーラが戦場を離れる}
  terms: [attached, aura, enchant]
  objects:
    A: {types: [enchantment, aura], abilities: [enchant_creature]}
    B: {types: [artifact, creature]}
