# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
will-of-the-planeswalkers:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: will of the planeswalkers, evidence: card Path of the Pyromancer}]
  fr: [{text: volonté des planeswalkers, evidence: card Path of the Pyromancer}]
  ja: [{text: プレインズウォーカーの議決, reading: ぷれいんずうぉーかーのぎけつ, evidence: card Path of the Pyromancer}]
  definition:
    en: Marks a vote on whether to planeswalk or to have chaos ensue. Chaos wins a tie.
    fr: Signale un vote pour décider de se transplaner ou que le chaos s'ensuive. Le chaos l'emporte en cas d'égalité.
    ja: プレインズウォークするか、カオスが起こるかを決める投票を示す。同数ならカオスになる。
  related: [vote, planeswalk]
