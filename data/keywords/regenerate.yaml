# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
regenerate:
  kind: KeywordAction
  rules: [701.19]
  en: [{text: regenerate, evidence: glossary 2026-08-07}]
  fr: [{text: régénérer, evidence: card Birthing Hulk}]
  ja: [{text: 再生, reading: さいせい, evidence: glossary 2026-01-16}]
  definition:
    en: "To save a permanent, once this turn, from being destroyed: it is tapped, loses its damage and leaves combat instead."
    fr: "Éviter à un permanent, une fois ce tour-ci, d'être détruit : à la place, il est engagé, perd ses blessures et quitte le combat."
    ja: このターンに１回、パーマネントが破壊されるのを防ぐこと。代わりにそれはタップされ、ダメージが取り除かれ、戦闘から離れる。
  related: [indestructible, destroy]
  notes:
    beforehand:
      rules: [701.19a]
      en: It must be done beforehand; nothing returns from the graveyard.
      fr: Il faut s'y prendre avant ; rien ne revient du cimetière.
      ja: 事前に行う必要があり、墓地から戻すわけではない。
    destruction-only:
      rules: [701.21a, 704.5f]
      en: It does not help a creature that is sacrificed or has toughness 0.
      fr: Cela n'aide pas une créature sacrifiée ou d'endurance 0.
      ja: 生け贄に捧げられたりタフネスが0になったりしたクリーチャーは救えない。
  explanations:
    701.19a:
      en: A replacement effect waits until used or until the turn ends. The permanent is tapped only when it applies.
      fr: Un effet de remplacement attend d'être utilisé ou que le tour se termine. Le permanent n'est engagé que lorsqu'il s'applique.
      ja: 置換効果は、使われるかターンが終わるまで待機する。パーマネントがタップされるのは適用時だけである。
