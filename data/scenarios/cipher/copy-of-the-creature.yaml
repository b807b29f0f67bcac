title:
  en: A copy of the creature has nothing encoded
  fr: Rien n’est crypté sur une copie de la créature
  ja: クリーチャーのコピーには暗号化されていない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - create: {object: twin, copy_of: bear}
  - damage: [{source: bear, to: Ben, combat: true}, {source: twin, to: Ben, combat: true}]
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {copied: "707.2"}
  2:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
    concludes: {not-triggered: "702.99a"}
