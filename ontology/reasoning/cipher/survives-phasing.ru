# en: {card} stays encoded on {creature}: phasing is not leaving the battlefield.
# fr: {card} reste cryptée sur {creature} : le déphasage ne fait pas quitter le champ de bataille.
# ja: フェイジングは戦場を離れることではないため、{card}は{creature}に暗号化されたままである。
# other-en: On another reading, a phased-out creature has not remained on the battlefield, and 702.26f ends the encoding for good.
# other-fr: Selon une autre lecture, une créature hors phase n’est pas restée sur le champ de bataille, et 702.26f met fin au cryptage pour de bon.
# other-ja: 別の解釈では、フェイズ・アウトしたクリーチャーは戦場にあり続けたとは言えず、702.26fにより暗号化は終わる。
# cites: 702.99c 702.26b 702.26d
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?card mtg:encodedOn ?creature .
  ?event mtg:object ?creature ; mtg:eventStatus mtg:happening .
  VALUES ?class { mtg:PhasingOut mtg:PhasingIn }
  ?event a ?class .
}
