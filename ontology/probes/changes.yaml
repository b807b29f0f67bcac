# The changes applied to each relation of relations.yaml. A is the card or attachment, B the host; P and Q are the players.
host-leaves:
  label: {en: The host leaves the battlefield, fr: L’hôte quitte le champ de bataille, ja: 結びつく先が戦場を離れる}
  event: {move: {object: B, to: hand}}
other-end-moves:
  label: {en: The other end changes zone, fr: L’autre objet change de zone, ja: もう一方が領域を移動する}
  event: {move: {object: A, to: hand}}
control-changes:
  label: {en: The host changes controller, fr: L’hôte change de contrôleur, ja: 結びつく先のコントローラーが変わる}
  event: {apply: {id: E, object: B, control: Q}}
not-a-creature:
  label: {en: The host stops being a creature, fr: L’hôte cesse d’être une créature, ja: 結びつく先がクリーチャーでなくなる}
  event: {apply: {id: E, object: B, remove_type: creature}}
loses-abilities:
  label: {en: The host loses its abilities, fr: L’hôte perd ses capacités, ja: 結びつく先が能力を失う}
  event: {apply: {id: E, object: B, lose_abilities: true}}
phases-out:
  label: {en: The host phases out, fr: L’hôte passe hors phase, ja: 結びつく先がフェイズ・アウトする}
  event: {phase_out: B}
