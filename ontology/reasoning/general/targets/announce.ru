# en: A trigger gets its targets as it is put on the stack.
# fr: Une capacité déclenchée reçoit ses cibles quand elle est mise sur la pile.
# ja: 誘発型能力は、スタックに置かれるときに対象を取る。
# cites: 603.3d
# edition: 2026-08-07
# stage: stack
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?trigger mtg:announcedAt ?now . [] a mtg:Announcement ; mtg:eventStatus mtg:past ; mtg:announces ?trigger }
WHERE {
  ?change mtg:causesTrigger ?trigger .
  ?trigger mtg:targetLimits ?limits .
  mtg:game mtg:clock ?now .
}
