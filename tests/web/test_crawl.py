"""Crawl the site under a path prefix, and validate each page."""

from collections import Counter, deque
from urllib.parse import urldefrag, urljoin, urlsplit

import lxml.html
import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.web.app import create_app

PREFIX = "/kb"
# Pages of one kind share a template; there are thousands of each.
MAX_PAGES_PER_KIND = 20


def iter_site_pages(data_directory, language):
    headers = {"Accept": "text/html,*/*;q=0.1", "Accept-Language": language}
    start = f"http://testserver{PREFIX}/"
    queue, referrers, visits = deque([start]), {start: None}, Counter()
    with TestClient(create_app(data_directory), root_path=PREFIX, headers=headers) as client:
        while queue:
            url = queue.popleft()
            assert url.startswith(start), f"{referrers[url]} leaves the prefix for {url}"
            path = urlsplit(url).path.split("/")
            visits[kind := "/".join(path[2:4] if path[2] in ("api", "static") else path[2:3])] += 1
            if visits[kind] > MAX_PAGES_PER_KIND:
                continue
            client.cookies.clear()
            response = client.get(url)
            assert response.status_code == 200, f"{referrers[url]} links to {url}"
            if response.headers["content-type"].startswith("text/html"):
                page = lxml.html.fromstring(response.text)
                yield kind, url, page
                for link in page.xpath("//@href | //@src"):
                    target = urldefrag(urljoin(str(response.url), link)).url
                    if target.startswith("http://testserver") and "lang=" not in target and target not in referrers:
                        referrers[target] = url
                        queue.append(target)


@pytest.mark.parametrize(("base", "language"), [("starter_directory", "ja"), ("wiki_base", "fr")])
@pytest.mark.slow
def test_every_link_resolves_to_valid_page(request, base, language):
    data_directory = request.getfixturevalue(base)
    kinds = set()
    for kind, url, page in iter_site_pages(
        data_directory if isinstance(data_directory, Base) else Base(data_directory), language
    ):
        kinds.add(kind)
        assert page.get("lang") == language, url
        assert len(page.xpath("//h1")) == 1, url
        assert not page.xpath("//*[@style] | //script[contains(@src, '//')] | //img[not(@alt)]"), url
        assert [name for name, count in Counter(page.xpath("//@id")).items() if count > 1] == [], url
    assert kinds >= {"term", "card", "edition", "terms", "cards", "rules", "what-if", "check", "query", "ontology"}
