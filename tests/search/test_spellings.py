import pytest

from kb_server.rdf.namespaces import get_local_name
from kb_server.search.lookup import search_base


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        *((query, "cipher") for query in ("angou", "angō", "angoo")),
        *((query, "deathtouch") for query in ("sesshi", "sessi")),
        ("hikou", "flying"),
        ("senjō", "battlefield"),
        ("senzyou", "battlefield"),
        ("toranpuru", "trample"),
        ("sensei kougeki", "first-strike"),
        ("+1/+1 counter", "counter-marker"),
        ("-1/-1 counters", "counter-marker"),
        ("put a counter on it", "counter-marker"),
        ("counter a spell", "counter"),
    ],
)
def test_reading_or_context_selects_term(starter, query, expected):
    names = [get_local_name(result.iri) for result in search_base(starter, query).results]
    assert (next(name for name in names if name.startswith("counter")) if "counter" in query else names[0]) == expected


def test_french_prefix_ranks_before_romanized_reading(starter):
    assert [get_local_name(result.iri) for result in search_base(starter, "ango").results][:2] == ["eerie", "cipher"]
