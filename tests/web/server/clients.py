"""Requests whose responses are read later, or never."""

from http.client import HTTPConnection
from urllib.parse import urlencode

LONG_TIMEOUTS = {"MTGKB_QUERY_TIME_LIMIT_MS": "600000", "MTGKB_QUERY_WAIT_LIMIT_MS": "600000"}


def connect(client):
    return HTTPConnection(client.base_url.host, client.base_url.port, timeout=30)


def send_query(client, query):
    connection = connect(client)
    connection.request("GET", "/sparql?" + urlencode({"query": query}))
    return connection
