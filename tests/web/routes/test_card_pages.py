"""Pages of a base with invented cards."""

import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.web.app import create_app
from tests.card_samples import FRENCH, make_card_row, make_set_file

pytestmark = pytest.mark.slow

CARDS = [
    make_card_row(
        text="Trample (It squashes pebbles.)",
        keywords=["Trample"],
        flavorText="It naps.",
        foreignData=[FRENCH | {"text": "Piétinement (Il écrase les cailloux.)", "flavorText": "Il ronfle."}],
        rulings=[{"date": "2020-02-03", "text": "Once it has reached a pebble, deathtouch applies. See rule 702.2b."}],
    ),
    make_card_row("Tall Vole", text="Mice with reach nap. (Naps are short.)", keywords=["Reach"]),
]


@pytest.fixture
def card_client(write_file, data_directory):
    open_base().import_files(write_file("AAA.json", make_set_file(*CARDS)))
    with TestClient(create_app(Base())) as client:
        yield client


def test_keyword_has_reminders_and_concordance_sample(card_client):
    reminders = card_client.get("/api/term/trample").json()["reminders"]
    assert [(entry["text"], entry["card"]["labels"]["en"], entry["set"]["code"]) for entry in reminders] == [
        ("Trample (It squashes pebbles.)", "Mossy Dormouse", "AAA"),
        ("Piétinement (Il écrase les cailloux.)", "Mossy Dormouse", "AAA"),
    ]
    assert card_client.get("/api/term/reach").json()["reminders"] == []
    page = card_client.get("/term/trample").text
    assert "Il écrase les cailloux." in page
    assert 'data-deferred-url="/concordance/sample?q=trample&amp;to=fr"' in page
    assert "<mark>Piétinement</mark>" in card_client.get("/concordance/sample?q=trample&to=fr").text


def test_card_and_set_pages(card_client):
    page = card_client.get("/card/mossy-dormouse").text
    assert all(text in page for text in ("It naps.", "Il ronfle.", ": loir", '/term/deathtouch"', '/702.2b"'))
    assert '/term/reach"' not in page
    page = card_client.get("/set/AAA").text
    assert all(text in page for text in ("Released on January 1, 2020", "Loir moussu", "Tall Vole"))
