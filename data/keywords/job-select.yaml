# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
job-select:
  kind: KeywordAbility
  rules: [702.182]
  en: [{text: job select, evidence: glossary 2026-08-07}]
  fr: [{text: choix de job, evidence: card Reaper's Scythe}]
  ja: [{text: ジョブ選択, reading: じょぶせんたく, evidence: glossary 2026-01-16}]
  definition:
    en: When the Equipment enters, you get a colorless 1/1 Hero token that carries it.
    fr: Quand l'équipement arrive, vous obtenez un jeton Héros incolore 1/1 qui le porte.
    ja: 装備品が戦場に出たとき、それを身につけた無色の1/1の英雄・トークンを得る。
  first_set: FIN
  appears_on: [artifact]
  related: [for-mirrodin, living-weapon]
  abilities:
    token-bearer:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.182a]
      en: Create a token and attach the Equipment
      fr: Créer un jeton et lui attacher l'équipement
      ja: トークンを生成して装備品をつける
  notes:
    no-equip-cost:
      rules: [702.182a]
      en: You pay no equip cost for the token.
      fr: Vous ne payez pas de coût d'équipement pour le jeton.
      ja: そのトークンについては、装備コストを支払わない。
    enters-bare:
      rules: [702.182a]
      en: The token enters as a plain 1/1, and only then gets the bonus.
      fr: Le jeton arrive comme un simple 1/1 et ne reçoit le bonus qu'ensuite.
      ja: トークンはただの1/1として戦場に出て、その後で修整を受ける。
  explanations:
    702.182a:
      en: The triggered ability first creates the Hero token, then attaches the Equipment, without targeting.
      fr: La capacité déclenchée crée d'abord le jeton Héros, puis attache l'équipement, sans cibler.
      ja: この誘発型能力はまず英雄・トークンを生成し、次に対象を取らずに装備品をつける。
