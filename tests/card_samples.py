"""Invented cards, in the layouts of MTGJSON and Scryfall."""

import json

TEXT = "Whenever this creature naps, you gain a pebble."
FRENCH = {"language": "French", "name": "Loir moussu", "type": "Créature : loir", "text": "Il dort sur un caillou."}


def make_card_row(name="Mossy Dormouse", **fields):
    defaults = {"layout": "normal", "type": "Creature — Mouse", "types": ["Creature"], "subtypes": ["Mouse"]}
    return {"name": name, **defaults, "text": TEXT, "identifiers": {"scryfallOracleId": f"id-{name}"}, **fields}


def make_set_data(rows, code="AAA", released="2020-01-01"):
    cards = [{**row, "setCode": code} for row in rows]
    return {"cards": cards, "code": code, "name": f"Set {code}", "releaseDate": released}


def make_set_file(*rows, date="2024-01-01", **set_fields):
    return json.dumps({"meta": {"date": date}, "data": make_set_data(rows, **set_fields)}, ensure_ascii=False)


def make_scryfall_card(name="Mossy Dormouse", **fields):
    printing = {"set": "bbb", "set_name": "Set BBB", "released_at": "2021-01-01", "lang": "en"}
    oracle = {"oracle_id": f"id-{name}", "type_line": "Creature — Mouse", "oracle_text": TEXT}
    return {"object": "card", "name": name, **printing, **oracle, **fields}


def make_scryfall_ruling(name="Mossy Dormouse", comment="Pebbles stay."):
    return {"object": "ruling", "oracle_id": f"id-{name}", "published_at": "2021-02-03", "comment": comment}
