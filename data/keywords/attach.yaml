# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
attach:
  kind: KeywordAction
  core: true
  rules: [701.3]
  en: [{text: attach, evidence: glossary 2026-08-07}]
  fr: [{text: attacher, evidence: card Baseball Bat}]
  ja: [{text: つける, reading: つける, evidence: glossary 2026-01-16}]
  definition:
    en: To put an Aura, Equipment or Fortification on what it will affect.
    fr: Placer une aura, un équipement ou une fortification sur ce qu'il va affecter.
    ja: オーラ、装備品、城砦を、影響を与える先に置くこと。
  related: [equip, enchant]
  notes:
    illegal-move:
      rules: [701.3b]
      en: If the new bearer is illegal, the Aura or Equipment stays where it was.
      fr: Si le nouveau porteur est illégal, l'aura ou l'équipement reste à sa place.
      ja: 新しい相手が不適正なら、オーラや装備品は元の場所に残る。
    new-timestamp:
      rules: [701.3c]
      en: Changing bearer gives a new timestamp, which can reorder effects.
      fr: Changer de porteur donne un nouvel horodatage, ce qui peut modifier l'ordre des effets.
      ja: 相手が変わると新しいタイムスタンプを得るので、効果の順番が変わりうる。
  explanations:
    701.3a:
      en: Attaching moves an Aura, Equipment or Fortification from where it was onto a new bearer, which must be a legal one.
      fr: Attacher, c'est faire passer une aura, un équipement ou une fortification de sa place à un nouveau porteur, qui doit être légal.
      ja: 「つける」とは、オーラ、装備品、城砦を今の場所から新しい相手へ移すことで、その相手は適正でなければならない。
    701.3b:
      en: Nothing happens if the new bearer is illegal or is the present one, or if the object is not of a kind that attaches.
      fr: Il ne se passe rien si le nouveau porteur est illégal ou est le porteur actuel, ni si l'objet n'est pas de ceux qui s'attachent.
      ja: つける先が不適正な場合、今と同じ相手の場合、そもそもつけられる種類のオブジェクトでない場合は、何も起こらない。
    701.3d:
      en: An attachment becomes unattached as soon as the tie ends, also because it or its host has gone elsewhere.
      fr: Un permanent devient détaché dès que le lien cesse, y compris parce que lui-même ou son porteur est parti ailleurs.
      ja: つながりが終われば、それ自身やつけられていた先が別の場所へ行った場合も含めて、はずれたことになる。
