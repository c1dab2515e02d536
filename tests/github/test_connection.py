import json
import threading
from contextlib import contextmanager

import pytest
import requests
from github import Auth
from werkzeug import Response
from werkzeug.serving import make_server, make_ssl_devcert

from bot.github.connection import Connection
from bot.transfer import MAX_REDIRECTS
from tests.fake_github import FakeGitHub, Fault

PATH = "/repos/acme/decoder"


@pytest.fixture
def connection(github, repository):
    return Connection(github.api_url, Auth.Token(github.add_token("maintainer", repository)))


@contextmanager
def serving(response, **options):
    server = make_server("127.0.0.1", 0, response, **options)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server.port
    finally:
        server.shutdown()
        server.server_close()


def test_a_redirect_keeps_the_token_and_the_query(github, connection):
    github.faults.append(Fault("/old", 301, headers={"Location": f"{github.api_url}{PATH}?page=2"}))
    response = connection.request("GET", "/old", None, {"ref": "a b"})
    assert json.loads(response.text)["full_name"] == "acme/decoder"
    first, second = github.calls
    assert (second.query, second.authorization) == ({"page": "2", "ref": "a b"}, first.authorization)


def test_a_redirect_to_itself_ends(github, connection):
    github.faults.append(Fault(PATH, 301, headers={"Location": github.api_url + PATH}, times=100))
    assert connection.request("GET", PATH, None, {}).status == 301
    assert len(github.calls) == 1 + MAX_REDIRECTS


def test_no_address_in_an_answer_takes_the_token_elsewhere(github, connection):
    with FakeGitHub() as other:
        elsewhere = other.api_url.replace("127.0.0.1", "localhost") + PATH
        github.faults.append(Fault(PATH, 301, headers={"Location": elsewhere}))
        assert connection.request("GET", PATH, None, {}).status == 301
        assert connection.request("GET", elsewhere, None, {}).status == 200  # as a link to a next page
    assert other.calls == []


def test_the_environments_proxy_is_used(github, repository, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", github.url)
    with FakeGitHub() as behind:
        Connection(f"{behind.url}/proxied", None).request("GET", PATH, None, {})
    assert ([call.path for call in github.calls], behind.calls) == ([f"/proxied{PATH}"], [])


def test_clients_share_a_socket_but_not_a_token(github, connection):
    connection.request("GET", PATH, None, {})
    Connection(github.api_url, None).request("GET", PATH, None, {})
    assert github.server.accepted == 1
    assert [bool(call.authorization) for call in github.calls] == [True, False]


def test_a_socket_that_the_server_has_closed_is_not_used(github, connection):
    connection.request("GET", PATH, None, {})
    github.server.drop_connections()
    assert (connection.request("GET", PATH, None, {}).status, github.server.accepted) == (200, 2)


def test_an_answer_that_breaks_off_is_an_error_and_is_not_asked_for_again(github, connection):
    github.faults.append(Fault(PATH, headers={"Content-Length": "100000"}))
    with pytest.raises(requests.RequestException):
        connection.request("GET", PATH, None, {})
    assert len(github.calls) == 1


def test_a_certificate_must_be_trusted(tmp_path, monkeypatch):
    certificate, key = make_ssl_devcert(str(tmp_path / "server"), host="localhost")
    with serving(Response("{}"), ssl_context=(certificate, key)) as port:
        with pytest.raises(requests.RequestException, match="CERTIFICATE_VERIFY_FAILED"):
            Connection(f"https://localhost:{port}/unknown", None).request("GET", PATH, None, {})
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", certificate)
        assert (
            Connection(f"https://localhost:{port}/known", None).request("GET", PATH, None, {}).status == 200
        )


def test_a_gateways_byte_order_mark_is_dropped():
    with serving(Response("{}".encode("utf-8-sig"))) as port:
        assert Connection(f"http://127.0.0.1:{port}", None).request("GET", PATH, None, {}).text == "{}"
