# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
activate:
  kind: KeywordAction
  core: true
  rules: [701.2]
  en: [{text: activate, evidence: glossary 2026-08-07}]
  fr: [{text: activer, evidence: card Sublime Epiphany}]
  ja: [{text: 起動, reading: きどう, evidence: glossary 2026-01-16}]
  definition:
    en: To use an activated ability by announcing it and paying its cost.
    fr: Utiliser une capacité activée en l'annonçant et en payant son coût.
    ja: 起動型能力の使用を宣言し、そのコストを支払うこと。
  related: [cast]
  notes:
    source-removed:
      rules: [113.7a]
      en: Destroying the source in response does not stop the ability.
      fr: Détruire la source en réponse n'arrête pas la capacité.
      ja: 対応して発生源を破壊しても、能力は止まらない。
    new-creature:
      rules: [302.6]
      en: A creature that just entered can use an ability whose cost has neither {T} nor {Q}.
      fr: Une créature tout juste arrivée peut utiliser une capacité dont le coût n'a ni {T} ni {Q}.
      ja: 出たばかりのクリーチャーでも、コストに{T}も{Q}もない能力は使える。
  explanations:
    701.2a:
      en: With priority, you pay for the ability, which waits on the stack. Normally only the object's controller may do so or, failing that, its owner.
      fr: Avec la priorité, vous payez la capacité, qui attend sur la pile. Normalement, seul le contrôleur de l'objet le peut ou, à défaut, son propriétaire.
      ja: 優先権があるときに支払いを行い、能力はスタックで待機する。通常これができるのはオブジェクトのコントローラーだけで、いなければオーナーである。
