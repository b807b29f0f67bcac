import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.web.app import create_app


@pytest.fixture(scope="session")
def starter_client(starter_directory):
    with TestClient(create_app(Base(starter_directory))) as client:
        yield client


@pytest.fixture
def client(starter_client):
    """A client of the starter base, without cookies from previous tests."""
    starter_client.cookies.clear()
    starter_client.headers["Accept"] = "*/*"
    return starter_client


@pytest.fixture
def html_client(client):
    """`client`, requesting HTML."""
    client.headers["Accept"] = "text/html"
    return client
