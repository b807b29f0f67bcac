# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
start-your-engines:
  kind: KeywordAbility
  rules: [702.179]
  en: [{text: start your engines!, evidence: glossary 2026-08-07}]
  fr: [{text: allumez les moteurs, evidence: card Howlsquad Heavy}]
  ja: [{text: エンジン始動！, reading: えんじんしどう, evidence: glossary 2026-01-16}]
  definition:
    en: If you have no speed, you start at 1. It then rises, up to 4, once in each of your turns in which an opponent loses life.
    fr: Si vous n'avez pas de vitesse, vous partez de 1. Elle monte ensuite, jusqu'à 4, une fois à chacun de vos tours où un adversaire perd des points de vie.
    ja: 速度を持たないなら１から始まる。以後、対戦相手がライフを失った自分のターンごとに一度、４まで上がる。
  first_set: DFT
  appears_on: [creature, artifact, enchantment, land]
  related: [max-speed]
  abilities:
    speed:
      kind: static-ability
      zones: [battlefield]
      rules: [702.179a]
      en: Give its controller speed
      fr: Donner de la vitesse à son contrôleur
      ja: コントローラーに速度を与える
  notes:
    speed-stays:
      rules: [702.179d]
      en: "Speed belongs to the player: it stays and keeps rising after the permanent leaves."
      fr: "La vitesse appartient au joueur : elle reste et continue de monter après le départ du permanent."
      ja: 速度はプレイヤーのものであり、パーマネントが離れた後も残って上がり続ける。
    no-stacking:
      rules: [702.179a, 702.179d]
      en: More permanents with this keyword do not make it rise faster.
      fr: Avoir plus de permanents avec ce mot-clé ne la fait pas monter plus vite.
      ja: このキーワードを持つパーマネントが増えても、早く上がることはない。
  explanations:
    702.179a:
      en: A state-based action gives speed 1 to a player who has none and controls such a permanent. Nobody can respond.
      fr: Une action basée sur l'état donne la vitesse 1 au joueur qui n'en a pas et contrôle un tel permanent. Personne ne peut répondre.
      ja: 速度がなく、このパーマネントをコントロールしているプレイヤーは、状況起因処理で速度１になる。誰も対応できない。
