# en: {piece} is created on the battlefield, under the control of {player}.
# fr: {piece} apparaît sur le champ de bataille, sous le contrôle de {player}.
# ja: {piece}が{player}のコントロール下で戦場に生成される。
# cites: 111.1 111.2
# edition: 2026-08-07
# stage: act
# kind: created
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  ?piece mtg:currentObject _:new .
  _:new mtg:representedBy ?piece ; mtg:inZone term:battlefield ; mtg:timestamp ?now ; mtg:defaultController ?player .
  [] a mtg:ZoneChange ; mtg:eventStatus mtg:happening ; mtg:causedBy ?event ;
    mtg:newObject _:new ; mtg:destination term:battlefield .
}
WHERE {
  ?event a mtg:Creation ; mtg:eventStatus mtg:happening ; mtg:newPiece ?piece ; mtg:player ?player .
  mtg:game mtg:clock ?now .
}
