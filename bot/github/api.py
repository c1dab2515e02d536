"""Requests to GitHub's REST API, and what its refusals mean."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

import requests
from github import Auth, GithubException
from pydantic import BaseModel
from requests.utils import parse_header_links

from bot.github.connection import Connection
from bot.transfer import is_rate_limit, limit_delay

PAGE = 100  # GitHub's largest
REQUEST_ERRORS = (GithubException, requests.RequestException)
RESERVE = 0.2  # of the hourly rate limit
Model = TypeVar("Model", bound=BaseModel)


class RetryLater(Exception):
    """GitHub's rate limit: run the job again after the delay. This does not count as a failure."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds

    def __str__(self) -> str:
        return f"rate limited for {self.seconds:.0f} s"


class Gone(Exception):
    """The resource was deleted, transferred, locked, archived or suspended, so a retry will not help."""


class Spent(Exception):
    """A budget is used up."""


class NotFound(Gone):
    """The resource does not exist, or the token may not see it."""


class Moved(Gone):
    """A write was redirected, and so did not happen."""


class Budget:
    """The requests and time that background work may take. The end of the rate limit is left to replies."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests = requests
        self._deadline = time.monotonic() + seconds
        self._resume_at = 0.0

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise Spent("its time is used up")

    def spend(self) -> None:
        self.check_time()
        if (wait := self._resume_at - time.time()) > 0:
            raise RetryLater(wait)
        if self._requests < 1:
            raise Spent("its requests are used up")
        self._requests -= 1

    def pause(self, seconds: float) -> None:
        self._resume_at = time.time() + seconds

    def observe(self, headers: Mapping[str, str]) -> None:
        figures = [headers.get(f"x-ratelimit-{name}", "") for name in ("limit", "remaining", "reset")]
        if all(figure.isdigit() for figure in figures):
            limit, remaining, reset = map(int, figures)
            if remaining < limit * RESERVE:
                self._resume_at = reset


class Api:
    """A client, which only one thread may use. It neither retries nor pauses."""

    def __init__(self, base_url: str, auth: Auth.Auth | None = None) -> None:
        self.budget: Budget | None = None
        self._connection = Connection(base_url, auth)

    def send(self, verb: str, path: str, body: object = None, **query: Any) -> Any:
        return self._request(verb, path, body, query)[1]

    def query(self, text: str, variables: Mapping[str, object]) -> Any:
        """The data of a GraphQL query. None if any of it failed, which GitHub answers with 200."""
        url = self._connection.base_url.removesuffix("/v3") + "/graphql"
        answer = self.send("POST", url, {"query": text, "variables": variables})
        return None if answer.get("errors") else answer.get("data")

    def get(self, model: type[Model], path: str, **query: Any) -> Model:
        return model.model_validate(self.send("GET", path, **query))

    def pages(
        self, model: type[Model], path: str, *, under: str | None = None, **query: Any
    ) -> Iterator[Model]:
        """Every item of a list, each page fetched when it is reached. `under` is the key that holds it."""
        url: str | None = path
        while url:
            items, links = self._page(url, {"per_page": PAGE} | query)
            yield from map(model.model_validate, items[under] if under else items)
            url = links.get("next")

    def ends(self, model: type[Model], path: str, most_pages: int, **query: Any) -> Iterator[Model]:
        """A whole list, or if it has more pages than that, its first page and its last ones."""
        items, links = self._page(path, {"per_page": PAGE} | query)
        yield from map(model.model_validate, items)
        last = int(parse_qs(urlsplit(links.get("last", "")).query).get("page", ["1"])[0])
        if last > most_pages:
            for number in range(last - most_pages + 2, last + 1):
                items, _ = self._page(path, {"per_page": PAGE, "page": number} | query)
                yield from map(model.model_validate, items)
        elif "next" in links:
            yield from self.pages(model, links["next"], **query)

    def heavy_pages(self, model: type[Model], path: str, sizes: Sequence[int]) -> Iterator[list[Model]]:
        """The pages of a list that GitHub may time out on. Each size must divide the one before it."""
        listed = 0
        for size in sizes:
            try:
                while True:
                    items, links = self._page(path, {"per_page": size, "page": listed // size + 1})
                    yield [model.model_validate(item) for item in items]
                    listed += size
                    if "next" not in links:
                        return
            except REQUEST_ERRORS as error:
                if size == sizes[-1] or not is_temporary(error):
                    raise

    def _page(self, url: str, query: dict[str, Any]) -> tuple[Any, dict[str | None, str]]:
        headers, items = self._request("GET", url, None, query)
        return items, {link.get("rel"): link["url"] for link in parse_header_links(headers.get("link", ""))}

    def _request(
        self, verb: str, url: str, body: object, query: dict[str, Any]
    ) -> tuple[Mapping[str, str], Any]:
        if self.budget:
            self.budget.spend()
        status, headers, text = self._connection.request(verb, url, body, query)
        if self.budget:
            self.budget.observe(headers)
        if status >= 300:
            raise _refusal(f"{verb} {url}", status, headers, text)
        return headers, json.loads(text or "null")


def is_temporary(error: Exception) -> bool:
    """Whether one of the REQUEST_ERRORS is a server error or a failed connection, and not a refusal."""
    return not isinstance(error, GithubException) or error.status >= 500


def _refusal(request: str, status: int, headers: Mapping[str, str], text: str) -> Exception:
    said = text.lower()
    if status == 429 or (status == 403 and is_rate_limit(headers, said)):
        return RetryLater(limit_delay(headers))
    if status == 404:
        return NotFound(f"{request}: not found")
    if status == 307:
        return Moved(f"{request}: moved")
    if status in (410, 451):
        return Gone(f"{request}: deleted or disabled")
    if status == 403 and (state := next((s for s in ("locked", "archived", "suspended") if s in said), None)):
        return Gone(f"{request}: {state}")
    return GithubException(status, headers=dict(headers), message=f"{request}: {text[:200].strip()}")
