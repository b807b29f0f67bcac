# en: {spell} is countered: it leaves the stack without resolving, and none of its instructions is followed.
# fr: Le sort {spell} est contrecarré : il quitte la pile sans se résoudre, et aucune de ses instructions n’est suivie.
# ja: {spell}は打ち消される。解決されずにスタックを離れ、どの指示も実行されない。
# cites: 701.6a
# edition: 2026-08-07
# stage: act
# kind: countered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event a mtg:Move ; mtg:eventStatus mtg:happening ; mtg:cause ?cause ; mtg:object ?spell .
  ?spell mtg:inZone term:stack .
  FILTER (?cause IN ("counter", "countered"))
}
