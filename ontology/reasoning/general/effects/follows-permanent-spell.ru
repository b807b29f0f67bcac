# en: The effect {effect} goes on applying to {permanent}, the permanent that the spell has become.
# fr: L’effet {effect} continue de s’appliquer à {permanent}, le permanent que le sort est devenu.
# ja: 効果{effect}は、その呪文がなったパーマネントである{permanent}にも適用され続ける。
# cites: 400.7a 110.2b
# edition: 2026-08-07
# stage: move
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?effect mtg:affects ?spell }
INSERT { ?effect mtg:affects ?permanent . ?permanent mtg:controller ?player }
WHERE {
  ?effect mtg:affects ?spell .
  ?change mtg:object ?spell ; mtg:destination term:battlefield ; mtg:newObject ?permanent ; mtg:causedBy ?event .
  ?event a mtg:SpellResolution ; mtg:object ?spell .
  ?spell mtg:controller ?player .
}
