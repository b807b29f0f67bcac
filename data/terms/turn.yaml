# The phases and steps of a turn.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

beginning-of-combat-step:
  kind: TurnStep
  core: true
  rules: [507]
  en: [{text: beginning of combat step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de début de combat, evidence: rule 507}]
  ja: [{text: 戦闘開始ステップ, reading: せんとうかいしすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The last chance to act before attackers are chosen.
    fr: La dernière occasion d'agir avant le choix des attaquants.
    ja: 攻撃クリーチャーが選ばれる前に行動できる最後の機会。

beginning-phase:
  kind: Phase
  core: true
  rules: [501]
  en: [{text: beginning phase, evidence: glossary 2026-08-07}]
  fr: [{text: phase de début, evidence: rule 501}]
  ja: [{text: 開始フェイズ, reading: かいしふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: The part of a turn in which its player untaps, has an upkeep and draws.
    fr: La partie du tour où son joueur dégage, passe son entretien et pioche.
    ja: ターンのうち、プレイヤーがアンタップし、アップキープを経て、引く部分。

cleanup-step:
  kind: TurnStep
  core: true
  rules: [514]
  en: [{text: cleanup step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de nettoyage, evidence: rule 514}]
  ja: [{text: クリンナップ・ステップ, reading: くりんなっぷすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step in which surplus cards are discarded, damage wears off and the turn's effects end.
    fr: L'étape où l'on se défausse des cartes en trop, où les blessures s'effacent et où cessent les effets du tour.
    ja: 余分なカードを捨て、ダメージが消え、そのターン限りの効果が終わるステップ。

combat-damage-step:
  kind: TurnStep
  core: true
  rules: [510]
  en: [{text: combat damage step, evidence: glossary 2026-08-07}]
  fr: [{text: étape des blessures de combat, evidence: rule 510}]
  ja: [{text: 戦闘ダメージ・ステップ, reading: せんとうだめーじすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step in which the creatures in combat share out their damage and deal it all at once. With first strike or double strike, it happens twice.
    fr: L'étape où les créatures au combat répartissent leurs blessures et les infligent toutes à la fois. Avec l'initiative ou la double initiative, elle a lieu deux fois.
    ja: 戦闘中のクリーチャーがダメージを割り振り、一斉に与えるステップ。先制攻撃や二段攻撃があると２回行われる。

combat-phase:
  kind: Phase
  core: true
  rules: [506]
  en: [{text: combat phase, evidence: glossary 2026-08-07}]
  fr: [{text: phase de combat, evidence: card Full Throttle}]
  ja: [{text: 戦闘フェイズ, reading: せんとうふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: The part of a turn in which creatures attack, block and deal their damage.
    fr: La partie du tour où les créatures attaquent, bloquent et infligent leurs blessures.
    ja: クリーチャーが攻撃し、ブロックし、ダメージを与える、ターンの一部分。

declare-attackers-step:
  kind: TurnStep
  core: true
  rules: [508]
  en: [{text: declare attackers step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de déclaration des attaquants, evidence: card Tears of Rage}]
  ja: [{text: 攻撃クリーチャー指定ステップ, reading: こうげきくりーちゃーしていすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step in which the active player says which creatures attack, and whom.
    fr: L'étape où le joueur actif annonce quelles créatures attaquent, et qui.
    ja: どのクリーチャーで何を攻撃するかをアクティブ・プレイヤーが決めるステップ。

declare-blockers-step:
  kind: TurnStep
  core: true
  rules: [509]
  en: [{text: declare blockers step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de déclaration des bloqueurs, evidence: card Balduvian Warlord}]
  ja: [{text: ブロック・クリーチャー指定ステップ, reading: ぶろっくくりーちゃーしていすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step in which the defending player matches blockers with attackers.
    fr: L'étape où le joueur défenseur oppose ses bloqueurs aux attaquants.
    ja: どのクリーチャーでどの攻撃をブロックするかを防御プレイヤーが決めるステップ。

draw-step:
  kind: TurnStep
  core: true
  rules: [504]
  en: [{text: draw step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de pioche, evidence: card Wild Wasteland}]
  ja: [{text: ドロー・ステップ, reading: どろーすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step in which the active player draws the turn's card.
    fr: L'étape où le joueur actif pioche la carte du tour.
    ja: アクティブ・プレイヤーがそのターンのカードを引くステップ。

end-of-combat-step:
  kind: TurnStep
  core: true
  rules: [511]
  en: [{text: end of combat step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de fin de combat, evidence: card Desert}]
  ja: [{text: 戦闘終了ステップ, reading: せんとうしゅうりょうすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The closing step of combat, after which no creature is attacking or blocking.
    fr: L'étape qui clôt le combat, après laquelle plus aucune créature n'attaque ni ne bloque.
    ja: 戦闘を締めくくるステップで、これが終わるとどのクリーチャーも攻撃やブロックをしていない状態になる。

end-step:
  kind: TurnStep
  core: true
  rules: [513]
  en:
    - {text: end step, evidence: glossary 2026-08-07}
    - {text: at end of turn, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: étape de fin, evidence: card Veteran Beastrider}]
  ja: [{text: 終了ステップ, reading: しゅうりょうすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The step that is usually the last chance to act in a turn.
    fr: L'étape qui offre d'ordinaire la dernière occasion d'agir dans un tour.
    ja: 通常、そのターンで行動できる最後の機会となるステップ。

ending-phase:
  kind: Phase
  core: true
  rules: [512]
  en: [{text: ending phase, evidence: glossary 2026-08-07}]
  fr: [{text: phase de fin de tour, evidence: rule 512}]
  ja: [{text: 終了フェイズ, reading: しゅうりょうふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: The close of a turn, made of the end step and cleanup.
    fr: La clôture du tour, faite de l'étape de fin et du nettoyage.
    ja: 終了ステップとクリンナップからなる、ターンの締めくくり。

main-phase:
  kind: Phase
  core: true
  rules: [505]
  en: [{text: main phase, evidence: glossary 2026-08-07}]
  fr: [{text: phase principale, evidence: card Full Throttle}]
  ja: [{text: メイン・フェイズ, reading: めいんふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: The time, before and after combat, for playing lands and casting spells of any type.
    fr: Le moment, avant et après le combat, de jouer des terrains et de lancer des sorts de tout type.
    ja: 戦闘の前後にあり、土地をプレイしたりどのタイプの呪文でも唱えたりできる時間。

postcombat-main-phase:
  kind: Phase
  rules: [505.1a]
  en: [{text: postcombat main phase, evidence: glossary 2026-08-07}]
  fr:
    - {text: deuxième phase principale, evidence: "card Neheb, the Eternal"}
    - {text: phase principale post-combat, evidence: card World at War}
  ja: [{text: 戦闘後メイン・フェイズ, reading: せんとうごめいんふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: Any main phase of a turn after the first, normally following combat.
    fr: Toute phase principale d'un tour après la première, normalement à la suite du combat.
    ja: ターンのうち最初のもの以外のメイン・フェイズ。通常は戦闘の後に来る。

precombat-main-phase:
  kind: Phase
  rules: [505.1a]
  en: [{text: precombat main phase, evidence: glossary 2026-08-07}]
  fr: [{text: première phase principale, evidence: card Magus of the Vineyard}]
  ja: [{text: 戦闘前メイン・フェイズ, reading: せんとうまえめいんふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: The main phase that comes earliest in a turn, right after the draw step.
    fr: La phase principale qui vient le plus tôt dans un tour, juste après l'étape de pioche.
    ja: ドロー・ステップの直後に来る、ターンで最初のメイン・フェイズ。

untap-step:
  kind: TurnStep
  core: true
  rules: [502]
  en: [{text: untap step, evidence: glossary 2026-08-07}]
  fr: [{text: étape de dégagement, evidence: card Lurking Roper}]
  ja: [{text: アンタップ・ステップ, reading: あんたっぷすてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The opening step of a turn, when its player's permanents untap and nobody can act.
    fr: "L'étape qui ouvre le tour : les permanents de son joueur se dégagent et personne ne peut agir."
    ja: ターンの冒頭で、そのプレイヤーのパーマネントがアンタップし、誰も行動できないステップ。

upkeep-step:
  kind: TurnStep
  core: true
  rules: [503]
  en:
    - {text: upkeep step, evidence: glossary 2026-08-07}
    - {text: upkeep, evidence: glossary 2026-08-07}
  fr:
    - {text: étape d'entretien, evidence: card Eon Hub}
    - {text: entretien, evidence: card Eon Hub}
  ja:
    - {text: アップキープ・ステップ, reading: あっぷきーぷすてっぷ, evidence: glossary 2026-01-16}
    - {text: アップキープ, reading: あっぷきーぷ, evidence: card Eon Hub}
  definition:
    en: The step between the untap step and the draw step, when many recurring abilities trigger.
    fr: L'étape entre l'étape de dégagement et l'étape de pioche, où se déclenchent bien des capacités récurrentes.
    ja: アンタップ・ステップとドロー・ステップの間にあり、定期的な能力の多くが誘発するステップ。
