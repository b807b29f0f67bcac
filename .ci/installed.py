"""Check that an installed package, away from any checkout, serves the starter base."""

import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

command = Path(sys.executable).with_name("mtgkb")
with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
    try:
        site = server.stdout.readline().split()[-1]
        assert site.startswith("http://127.0.0.1:"), site
        for path, expected in {
            "search?q=cipher&lang=fr": "Rechercher",
            "static/site.css": "columns",
            "sparql?query=DESCRIBE+term:cipher": "cryptage",
        }.items():
            assert expected in urlopen(site + path, timeout=60).read().decode(), path
    finally:
        server.terminate()
assert subprocess.check_output([command, "query"]).strip(), "the query library is missing"
print("the installed package works")
