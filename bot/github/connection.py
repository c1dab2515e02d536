"""HTTP to GitHub's API, with PyGithub's credentials.

PyGithub's own requester takes more CPU time for a request, and its objects fetch whatever attribute they
lack and take the 307 of a renamed repository for success.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, cast
from urllib.parse import parse_qsl, urlencode, urlsplit

import requests
import urllib3
from cachetools.func import ttl_cache
from github import Auth
from requests.adapters import HTTPAdapter

from bot.transfer import MAX_REDIRECTS

TIMEOUT_SECONDS = 15
REUSE_SECONDS = 10  # so that no job gets a connection that the server or a firewall is about to drop
MOST_KEPT = 32
_HEADERS = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip",
    "User-Agent": "symsleuth",
    "X-GitHub-Api-Version": "2022-11-28",
}


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


class Connection:
    """It never retries, and sends nothing to another host than that of `base_url`.

    All instances share their sockets, which saves each job a TLS handshake.
    """

    def __init__(self, base_url: str, auth: Auth.Auth | None) -> None:
        self.base_url, self._auth = base_url.rstrip("/"), auth

    def request(self, verb: str, url: str, body: object, query: Mapping[str, Any]) -> Response:
        """`url` is a path under the API, or an address that GitHub gave. A 301 is followed.

        Raises requests.RequestException, as downloads do.
        """
        response = self._send(verb, self.base_url + url if url.startswith("/") else url, body, query)
        for _ in range(MAX_REDIRECTS):
            target = response.headers.get("location") if response.status == 301 else None
            if not target or urlsplit(target).hostname != urlsplit(self.base_url).hostname:
                break
            response = self._send(verb, target, body, query)
        return response

    def _send(self, verb: str, url: str, body: object, query: Mapping[str, Any]) -> Response:
        given = urlsplit(url)
        parameters = urlencode({**dict(parse_qsl(given.query)), **query})
        headers = _HEADERS | ({} if body is None else {"Content-Type": "application/json"})
        if self._auth:
            self._auth.authentication(headers)
        try:
            pool, root = _pool_for(self.base_url)
            answer = pool.urlopen(
                verb,
                f"{root}{given.path.removeprefix('/')}?{parameters}".removesuffix("?"),
                None if body is None else json.dumps(body).encode(),
                headers,
                retries=False,
                redirect=False,
                assert_same_host=False,  # the pool may be a proxy's
                timeout=TIMEOUT_SECONDS,
            )
        except urllib3.exceptions.HTTPError as error:
            raise requests.ConnectionError(f"{verb} {self.base_url}: {error}") from error
        return Response(answer.status, answer.headers, answer.data.decode("utf-8-sig", errors="replace"))


@ttl_cache(maxsize=4, ttl=REUSE_SECONDS)
def _pool_for(url: str) -> tuple[urllib3.HTTPConnectionPool, str]:
    """The sockets to that server, and how a request names its root: "/", or in full for an HTTP proxy.

    requests picks the proxy and the certificates here, once. Sending through it would cost more CPU time.
    """
    request = requests.Request("GET", urlsplit(url)._replace(path="/").geturl()).prepare()
    found = requests.Session().merge_environment_settings(url, {}, None, None, None)
    adapter = HTTPAdapter(pool_maxsize=MOST_KEPT)
    pool = adapter.get_connection_with_tls_context(request, found["verify"], found["proxies"])
    adapter.cert_verify(pool, url, found["verify"], None)  # type: ignore[no-untyped-call]
    return cast(urllib3.HTTPConnectionPool, pool), adapter.request_url(request, found["proxies"])
