# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
goad:
  kind: KeywordAction
  rules: [701.15]
  en: [{text: goad, evidence: glossary 2026-08-07}]
  fr: [{text: inciter, evidence: card Ransom Note}]
  ja: [{text: 使嗾, reading: しそう, evidence: glossary 2026-01-16}]
  definition:
    en: To make a creature attack until your next turn, and attack a player other than you if it can.
    fr: Obliger une créature à attaquer jusqu'à votre prochain tour, et à attaquer un joueur autre que vous si elle le peut.
    ja: 自分の次のターンまでクリーチャーに攻撃を強制し、可能なら自分以外のプレイヤーを攻撃させること。
  related: [detain]
  notes:
    can-attack-you:
      rules: [701.15b]
      en: If nobody else can be attacked, it must still attack, possibly you.
      fr: Si personne d'autre ne peut être attaqué, elle doit quand même attaquer, éventuellement vous.
      ja: 他に攻撃できる相手がいなくても攻撃は必須で、自分に向かってくることもある。
    attack-costs:
      rules: [508.1d]
      en: Its controller never has to pay a cost to let it attack.
      fr: Son contrôleur n'est jamais tenu de payer un coût pour qu'elle attaque.
      ja: コントローラーは、攻撃のためのコストを支払う義務はない。
  explanations:
    701.15a:
      en: The creature stays goaded through every combat until the player who goaded it begins their next turn.
      fr: La créature reste incitée à chaque combat, jusqu'à ce que le joueur qui l'a incitée commence son prochain tour.
      ja: 使嗾したプレイヤーの次のターンが始まるまで、クリーチャーはどの戦闘でも使嗾されたままである。
