from dataclasses import fields
from pathlib import Path

from kb_server.settings import Settings


def test_every_setting_is_documented_with_its_default():
    page = (Path(__file__).parents[1] / "docs" / "deploying.md").read_text(encoding="utf-8")
    rows = [
        f"| `MTGKB_{field.name.upper()}` | {'empty' if field.default == () else field.default} |"
        for field in fields(Settings)
    ]
    assert [row for row in rows if row not in page] == []
