# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
shadow:
  kind: KeywordAbility
  rules: [702.28]
  en: [{text: shadow, evidence: glossary 2026-08-07}]
  fr: [{text: distorsion, evidence: card Vashta Nerada}]
  ja: [{text: シャドー, reading: しゃどー, evidence: glossary 2026-01-16}]
  definition:
    en: Creatures with shadow and those without it cannot block each other.
    fr: Les créatures avec la distorsion et celles qui ne l'ont pas ne peuvent pas se bloquer entre elles.
    ja: シャドーを持つクリーチャーと持たないものは、互いにブロックできない。
  first_set: TMP
  appears_on: [creature]
  related: [flying, horsemanship]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.28a, 702.28b]
      en: Block and be blocked only by its kind
      fr: Ne bloquer et n'être bloquée qu'entre semblables
      ja: 同類とだけブロックし、ブロックされる
  notes:
    drawback:
      rules: [702.28b]
      en: Unlike flying, it also stops the creature from blocking ordinary attackers.
      fr: Contrairement au vol, elle empêche aussi la créature de bloquer les attaquants ordinaires.
      ja: 飛行と違い、そのクリーチャーは普通の攻撃クリーチャーをブロックできなくなる。
    too-late:
      rules: [509.1b]
      en: Gaining shadow after being blocked changes nothing.
      fr: Acquérir la distorsion après avoir été bloquée ne change rien.
      ja: ブロックされた後でシャドーを得ても、何も変わらない。
  explanations:
    702.28b:
      en: A creature may block another only if both have shadow or neither does.
      fr: Une créature ne peut en bloquer une autre que si toutes deux ont la distorsion ou qu'aucune ne l'a.
      ja: クリーチャーがブロックできるのは、双方がシャドーを持つか、どちらも持たない場合だけである。
