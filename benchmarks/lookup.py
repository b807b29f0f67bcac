"""Lookups on the whole corpus, against the same label search as a SPARQL scan on Oxigraph's own server."""

import json
import random
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from benchmarks.harness import Row, build_corpus_base, measure_time, print_table, start_mtgkb, start_oxigraph
from kb_server.ingest.base import Base
from kb_server.rdf.namespaces import PREFIXES, expand_name
from kb_server.rdf.snapshot import Snapshot

SAMPLES_PER_KIND = 30
# The peer scans only preferred labels, ignores only case, and searches no text.
SCAN = f"""SELECT DISTINCT ?it {{
    ?it <{PREFIXES["skos"]}prefLabel> ?label FILTER(CONTAINS(LCASE(?label), LCASE(%s))) }}"""


def run_benchmark() -> Iterator[Row]:
    data_directory = build_corpus_base()
    names = sample_names(Base(data_directory).get_snapshot())
    with start_mtgkb(data_directory) as url:
        ours = _time_requests(url, names, lambda name: f"/api/lookup?{urlencode({'q': name})}")
    with start_oxigraph(data_directory) as url:
        peer = _time_requests(url, names, lambda name: f"/query?{urlencode({'query': SCAN % json.dumps(name)})}")
    ratio = peer / ours
    yield Row("Lookup, uncached", f"{ours * 1e3:.1f} ms", f"{peer * 1e3:.0f} ms", f"{ratio:.0f}×", "≥ 20×", ratio >= 20)


def sample_names(snapshot: Snapshot) -> list[str]:
    """Sample distinct names of terms and cards in any language, so that no request is cached."""
    rng = random.Random(0)
    entities = [snapshot.get_subjects("rdf:type", expand_name(kind)) for kind in ("mtg:Term", "mtg:Card")]
    chosen = [iri for iris in entities for iri in rng.sample(iris, SAMPLES_PER_KIND)]
    return list(dict.fromkeys(rng.choice(list(snapshot.get_labels(iri).values())) for iri in chosen))


def _time_requests(url: str, names: list[str], path: Callable[[str], str]) -> float:
    """Return the mean request time after one warm-up request. Raise if a name is not found."""
    connection = HTTPConnection(urlsplit(url).netloc)

    def send_lookup(name: str) -> None:
        connection.request("GET", path(name), headers={"Accept": "application/json"})
        results = json.load(connection.getresponse())["results"]
        if not (results["bindings"] if isinstance(results, dict) else results):
            raise RuntimeError(f"{url} did not find {name!r}")

    send_lookup(names[0])
    return measure_time(lambda: [send_lookup(name) for name in names[1:]])[0] / (len(names) - 1)


if __name__ == "__main__":
    print_table(run_benchmark())
