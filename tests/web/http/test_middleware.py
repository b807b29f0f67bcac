import re

import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.web.app import create_app


def test_matching_etag_returns_304(client):
    headers = {"If-None-Match": client.head("/term/cipher").headers["etag"]}
    assert client.get("/term/cipher", headers=headers).status_code == 304
    assert client.get("/term/cipher", headers=headers | {"Accept-Language": "ja"}).status_code == 200


def test_page_is_compressed(client):
    assert client.get("/term/cipher").headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("prefix", ["", "/kb"])
@pytest.mark.slow
def test_site_works_under_root_path(starter_directory, prefix):
    with TestClient(create_app(Base(starter_directory), "/kb/"), follow_redirects=False) as client:
        links = re.findall('(?:href|src|action)="(/.*?)"', client.get(f"{prefix}/term/cipher").text)
        assert {link[:4] for link in links} == {"/kb/"}
        assert client.get(f"{prefix}/static/site.css").status_code == 200
        assert client.get(f"{prefix}/term/cipher/?lang=fr").headers["location"] == "/kb/term/cipher?lang=fr"
        assert (
            client.get(f"{prefix}/search?q=702.99a").headers["location"].removeprefix("http://testserver")[:4] == "/kb/"
        )
