# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
demonstrate:
  kind: KeywordAbility
  rules: [702.144]
  en: [{text: demonstrate, evidence: glossary 2026-08-07}]
  fr: [{text: démonstration, evidence: card Replication Technique}]
  ja: [{text: 実演, reading: じつえん, evidence: glossary 2026-01-16}]
  definition:
    en: On casting the spell, you may take a copy of it, but then an opponent of your choice gets a copy too.
    fr: En lançant le sort, vous pouvez en prendre une copie, mais un adversaire de votre choix en obtient alors aussi une copie.
    ja: 呪文を唱えたときにコピーを得てよいが、そうすると、選んだ対戦相手もコピーを得る。
  first_set: C21
  appears_on: [sorcery]
  related: [conspire, replicate]
  abilities:
    copy:
      kind: triggered-ability
      zones: [stack]
      rules: [702.144a]
      en: Copy for you and an opponent
      fr: Copier pour vous et un adversaire
      ja: 自分と対戦相手のためにコピーする
  notes:
    order:
      rules: [702.144a, 405.5]
      en: The opponent's copy resolves first, then yours, then the original.
      fr: La copie de l'adversaire se résout en premier, puis la vôtre, puis l'original.
      ja: 対戦相手のコピーが最初に解決され、次にあなたのもの、最後が元のものである。
    decline:
      rules: [702.144a]
      en: If you decline, nobody gets a copy.
      fr: Si vous refusez, personne n'obtient de copie.
      ja: あなたが断れば、誰もコピーを得ない。
  explanations:
    702.144a:
      en: Your copy is optional; once you make it, the chosen opponent must make theirs. Each of you may pick new targets.
      fr: Votre copie est facultative ; une fois qu'elle est faite, l'adversaire choisi doit faire la sienne. Chacun peut choisir de nouvelles cibles.
      ja: あなたのコピーは任意だが、作ったなら、選ばれた対戦相手も必ず作る。それぞれ新しい対象を選べる。
