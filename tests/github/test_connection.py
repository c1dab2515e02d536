from contextlib import closing

import pytest
from github import Auth

from bot.github.connection import Connection
from bot.transfer import MAX_REDIRECTS
from tests.fake_github import FakeGitHub, Fault

PATH = "/repos/acme/decoder"


@pytest.fixture
def connection(github, repository):
    with closing(
        Connection(github.api_url, Auth.Token(github.add_token("maintainer", repository)))
    ) as opened:
        yield opened


def test_a_redirect_keeps_the_token_and_the_query(github, connection):
    github.faults.append(Fault("/old", 301, headers={"Location": f"{github.api_url}{PATH}?page=2"}))
    assert connection.request("GET", "/old", None, {"ref": "a b"}).json()["full_name"] == "acme/decoder"
    first, second = github.calls
    assert (second.query, second.authorization) == ({"page": "2", "ref": "a b"}, first.authorization)


def test_a_redirect_to_itself_ends(github, connection):
    github.faults.append(Fault(PATH, 301, headers={"Location": github.api_url + PATH}, times=100))
    assert connection.request("GET", PATH, None, {}).status_code == 301
    assert len(github.calls) == 1 + MAX_REDIRECTS


def test_no_address_in_an_answer_takes_the_token_elsewhere(github, connection):
    with FakeGitHub() as other:
        elsewhere = other.api_url.replace("127.0.0.1", "localhost") + PATH
        github.faults.append(Fault(PATH, 301, headers={"Location": elsewhere}))
        assert connection.request("GET", PATH, None, {}).status_code == 301
        assert connection.request("GET", elsewhere, None, {}).status_code == 200  # as a link to a next page
    assert other.calls == []


def test_the_environments_proxy_is_used(github, repository, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", github.url)
    with FakeGitHub() as behind, closing(Connection(f"{behind.url}/proxied", None)) as connection:
        connection.request("GET", PATH, None, {})
    assert ([call.path for call in github.calls], behind.calls) == ([f"/proxied{PATH}"], [])
