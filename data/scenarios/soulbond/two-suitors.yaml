title:
  en: Two creatures with soulbond see a third enter
  fr: Deux créatures avec l’association d’âmes en voient arriver une troisième
  ja: 結魂を持つクリーチャー二体の前に三体目が出る
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  monk: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature], zone: hand}
events:
  - move: {object: bear, to: battlefield}
  - resolve: {trigger: soulbond, choose: mage}
expect:
  2:
    links: [{kind: paired, from: mage, to: bear}]
