import pytest
from pyoxigraph import RdfFormat, Store

from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.sparql.pool import QueryPool


@pytest.fixture(scope="session")
def make_snapshot(tmp_path_factory):
    def build_snapshot(trig):
        directory = tmp_path_factory.mktemp("snapshot")
        store = Store(str(directory / "store"))
        store.load(trig, RdfFormat.TRIG)
        store.flush()
        del store
        return Snapshot(directory, Settings())

    return build_snapshot


@pytest.fixture(scope="session")
def small(make_snapshot):
    return make_snapshot("""
        <urn:a> <urn:p> "one", "two" .
        <urn:g1> { <urn:a> <urn:p> "one" }
        <urn:g2> { <urn:a> <urn:p> "two" }
    """)


@pytest.fixture(scope="module")
def pool():
    with QueryPool(Settings()) as pool:
        yield pool
