def test_rule_routes_accept_a_range(client):
    expected = ["603.7d", "603.7e", "603.7f"]
    assert [rule["number"] for rule in client.get("/api/rule/603.7d–f").json()] == expected
    assert [rule["number"] for rule in client.get("/rule/603.7d-f?format=json").json()] == expected
    page = client.get("/rule/603.7d-f", headers={"Accept": "text/html"}, follow_redirects=True).text
    assert all(f'/{number}"' in page for number in expected)


def test_rule_routes_accept_a_year_or_topic(client):
    for path in ("702.97a?edition=2014", "702.97a 2014", "702.97a cipher"):
        assert client.get(f"/api/rule/{path}").json()["edition"] == "2013-02-01"
