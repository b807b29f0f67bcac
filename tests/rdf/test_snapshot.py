from concurrent.futures import ThreadPoolExecutor

import pytest
from pyoxigraph import NamedNode

from kb_server.rdf.namespaces import make_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot


@pytest.mark.parametrize("text", ["plain", 'a "quoted" \\ word\n', '" } UNION { ?s ?p ?value', "暗号"])
def test_template_escapes_string_as_literal(starter, text):
    assert list(starter.select("?value", t"BIND({text} AS ?value)")) == [[text]]


def test_template_renders_named_node_as_iri(starter):
    iri = make_iri("term", "cipher")
    assert starter.count(t"?card mtg:keyword {NamedNode(iri)}") == starter.count("?card mtg:keyword term:cipher") == 15
    assert starter.count(t"?card mtg:keyword {iri}") == 0


def test_cache_is_per_snapshot_and_evicts_oldest_result(starter):
    calls = []
    record_call = cache_per_snapshot(2)(lambda _, key: calls.append(key))
    first, second = Snapshot(starter.directory), Snapshot(starter.directory)
    for key in "aabcba":
        record_call(first, key)
    record_call(second, "a")
    assert calls == list("abcaa")


def test_cache_stays_bounded_under_concurrent_calls(starter):
    snapshot = Snapshot(starter.directory)
    negate = cache_per_snapshot(4)(lambda _, number: -number)
    numbers = list(range(20)) * 50
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda number: negate(snapshot, number), numbers)) == [-number for number in numbers]
    assert [len(results) for results in snapshot.caches.values()] == [4]
