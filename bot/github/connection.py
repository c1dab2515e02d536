"""HTTP to GitHub's API, with PyGithub's credentials.

PyGithub's own requester takes twice the CPU time for a request, and its objects fetch whatever attribute they
lack and take the 307 of a renamed repository for success.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import requests
from github import Auth
from requests.adapters import HTTPAdapter

from bot.transfer import MAX_REDIRECTS

TIMEOUT_SECONDS = 15
_HEADERS = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip",
    "User-Agent": "symsleuth",
    "X-GitHub-Api-Version": "2022-11-28",
}


class Connection:
    """For one thread. It never retries, and sends nothing to another host than that of `base_url`."""

    def __init__(self, base_url: str, auth: Auth.Auth | None) -> None:
        self.base_url, self._auth = base_url.rstrip("/"), auth
        self._base = urlsplit(self.base_url)
        self._adapter = HTTPAdapter()

    def close(self) -> None:
        self._adapter.close()

    def request(self, verb: str, url: str, body: object, query: Mapping[str, Any]) -> requests.Response:
        """`url` is a path under the API, or an address that GitHub gave. A 301 is followed."""
        response = self._send(verb, self.base_url + url if url.startswith("/") else url, body, query)
        for _ in range(MAX_REDIRECTS):
            target = response.headers.get("location", "") if response.status_code == 301 else ""
            if urlsplit(target).hostname != self._base.hostname:
                break
            response.close()
            response = self._send(verb, target, body, query)
        return response

    def _send(self, verb: str, url: str, body: object, query: Mapping[str, Any]) -> requests.Response:
        given = urlsplit(url)
        address = self._base._replace(
            path=given.path, query=urlencode({**dict(parse_qsl(given.query)), **query})
        )
        headers = dict(_HEADERS)
        if self._auth:
            self._auth.authentication(headers)
        request = requests.PreparedRequest()
        request.prepare(verb, address.geturl(), headers, json=body)
        # A Session would read the environment and .netrc for each request.
        return self._adapter.send(request, timeout=TIMEOUT_SECONDS, **_from_environment(self.base_url))


@cache
def _from_environment(url: str) -> Mapping[str, Any]:
    """The proxy and the certificates that the environment gives for this address."""
    return requests.Session().merge_environment_settings(url, {}, None, None, None)
