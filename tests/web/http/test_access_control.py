import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.errors import BadInput
from kb_server.ingest.base import Base
from kb_server.settings import Settings
from kb_server.web.app import create_app
from tests.conftest import start_server


@pytest.mark.parametrize(("share", "allowed"), [("0", None), ("1", "*")])
@pytest.mark.slow
def test_cors_is_disabled_while_private_termbase_is_loaded(data_directory, write_file, monkeypatch, share, allowed):
    monkeypatch.setenv("MTGKB_SHARE_TERMBASES", share)

    def get_allowed_origins():
        paths = ("/sparql?query=ASK{}", "/api/lookup?q=playmat")
        preflight = client.options("/sparql", headers={"Access-Control-Request-Method": "POST"})
        responses = [preflight, *map(client.get, paths)]
        return {response.headers.get("access-control-allow-origin") for response in responses}

    with TestClient(create_app(Base()), headers={"Origin": "https://example.org"}) as client:
        assert get_allowed_origins() == {"*"}
        open_base().import_files(write_file("team.csv", "en,fr\nplaymat,tapis de jeu\n"))
        assert get_allowed_origins() == {allowed}


@pytest.mark.slow
def test_unknown_host_is_rejected_while_private_termbase_is_loaded(data_directory, write_file):
    allowed = ["localhost:80", "LOCALHOST.", "kb.localhost", "127.0.0.1", "[::1]:80", "kb.example:1", "a.team.example"]
    unknown = ["other.example", "localhost.other.example", "127.0.0.1.other.example", "xkb.example", "xteam.example"]

    def get_statuses(hosts):
        paths = ("/sparql?query=ASK{}", "/api/lookup?q=cipher", "/")
        headers = [{"Host": host, "X-Forwarded-Host": "localhost"} for host in hosts]
        return {client.get(path, headers=header_set).status_code for path in paths for header_set in headers}

    with start_server(data_directory, MTGKB_ALLOWED_HOSTS="KB.example:8443, *.team.example") as (_, client):
        assert get_statuses(unknown) == {200}
        open_base().import_files(write_file("team.csv", "en,fr\nplaymat,tapis de jeu\n"))
        assert (get_statuses(allowed), get_statuses(unknown)) == ({200}, {403})
        assert "MTGKB_ALLOWED_HOSTS" in client.get("/", headers={"Host": "other.example"}).json()["error"]
    for variable in ({"MTGKB_SHARE_TERMBASES": "1"}, {"MTGKB_ALLOWED_HOSTS": "*"}):
        with start_server(data_directory, **variable) as (_, client):
            assert get_statuses(unknown) == {200}


def test_allowed_hosts_rejects_url(monkeypatch):
    monkeypatch.setenv("MTGKB_ALLOWED_HOSTS", "https://kb.example/")
    with pytest.raises(BadInput, match="MTGKB_ALLOWED_HOSTS: expected a host name"):
        Settings.from_environment()
