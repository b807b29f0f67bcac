"""The files that the manual's examples name. All are invented."""

import gzip
import json
import lzma

from openpyxl import Workbook

from tests.card_samples import FRENCH, make_card_row, make_scryfall_ruling, make_set_file
from tests.samples import RULES, make_rulebook

JAPANESE = {"language": "Japanese", "name": "苔むすヤマネ", "text": "このクリーチャーは小石の上で眠る。"}

JAPANESE_RULES = """\
このルールは、2026年1月16日より有効である。

1. 基本

100. 総則

100.1. このゲームは小石を使って遊び、袋が空になったときに終わる。

100.1a ひびの入った小石は脇に置く。rule 100.2 参照。

100.2. 最後に貝殻を最も多く持っているプレイヤーが勝者である。
"""

PO = """\
msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgctxt "dormouse"
msgid "Tap target Mouse."
msgstr "Dégagez la souris ciblée."
"""

GAME = """\
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
events:
  - move: {object: bear, to: exile}
"""


def save_samples(directory):
    cards = make_set_file(make_card_row(foreignData=[FRENCH, JAPANESE])).encode()
    files = {
        "en-2023-11-17.txt": make_rulebook("November 17, 2023", RULES.replace("two shells", "three shells")).encode(),
        "en-2026-01-16.txt": make_rulebook("January 16, 2026").encode(),
        "ja-2026-01-16.txt": JAPANESE_RULES.encode(),
        "GTC.json": cards,
        "AllPrintings.json.xz": lzma.compress(make_set_file(make_card_row("Sleepy Vole"), code="BBB").encode()),
        "rulings.jsonl.gz": gzip.compress(json.dumps(make_scryfall_ruling()).encode()),
        "cards.po": PO.encode(),
        "game.yaml": GAME.encode(),
        "my-query.rq": b"SELECT ?zone { ?zone a mtg:Zone }",
    }
    for name, content in files.items():
        (directory / name).write_bytes(content)
    french = [["source", "cible"], ["Tap target Mouse.", "Engagez la souris ciblée de votre choix."]]
    japanese = [["原文", "訳文"], ["Tap it.", "それをタップする。"]]
    for name, rows in {"cards.xlsx": french, "cartes.xlsx": french, "cards-ja.xlsx": japanese}.items():
        book = Workbook()
        for cells in rows:
            book.active.append(cells)
        book.save(directory / name)
