# en: {object} was already in exile; exiling it again still makes it a new object.
# fr: {object} était déjà en exil ; l’exiler de nouveau en fait tout de même un nouvel objet.
# ja: {object}はすでに追放領域にあったが、再び追放されたことで新しいオブジェクトになる。
# cites: 400.8
# edition: 2026-08-07
# stage: trigger
# kind: moved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?change a mtg:ZoneChange ; mtg:origin term:exile ; mtg:destination term:exile ; mtg:newObject ?object .
}
