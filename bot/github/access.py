"""Credentials: an App's, or one ready-made token. Both may be shared between threads."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from functools import cache, cached_property, partial
from math import inf
from typing import Protocol

import jwt
from cachetools import TLRUCache
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from github import Auth, GithubException
from pydantic import SecretStr

from bot.github.api import Api, Gone
from bot.github.client import RepositoryClient
from bot.github.resources import App, Repository, Token
from bot.model import InputError
from bot.settings import Settings

# A token must outlast the job that it is handed to.
_TOKEN_MARGIN = timedelta(minutes=10)


class Access(Protocol):
    @property
    def login(self) -> str:
        """The author of what we write."""

    @contextmanager
    def open(self, repository: Repository, installation_id: int | None) -> Iterator[RepositoryClient]:
        """A client for one job in one repository."""


class TokenAccess:
    """Access with GITHUB_TOKEN, or with no credentials at all."""

    def __init__(self, settings: Settings, login: str = "github-actions[bot]") -> None:
        self.login = login
        self._settings = settings

    @contextmanager
    def open(self, repository: Repository, installation_id: int | None = None) -> Iterator[RepositoryClient]:
        token = self._settings.github_token.get_secret_value() if self._settings.github_token else None
        if token and not (token.isascii() and token.isprintable()):
            raise InputError("GITHUB_TOKEN holds a line break, or another character that no token has")
        yield RepositoryClient(self._settings, repository, token)


class AppAccess:
    """A GitHub App. Each token that it mints is good for one repository."""

    def __init__(self, settings: Settings) -> None:
        if not settings.app_id or not settings.private_key:
            raise InputError("this needs APP_ID and PRIVATE_KEY")
        sign = partial(jwt.encode, key=_parse_key(settings.private_key), algorithm="RS256")
        self._auth = Auth.AppAuth(settings.app_id, sign_func=sign)
        self._settings = settings
        self._tokens = TLRUCache[tuple[int, int], Token](inf, _usable_until, time.time)
        self._lock = threading.Lock()

    def as_app(self) -> nullcontext[Api]:
        """A client for the endpoints under /app."""
        return nullcontext(Api(self._settings.github_api_url, self._auth))

    @cached_property
    def login(self) -> str:
        with self.as_app() as api:
            return f"{api.get(App, '/app').slug}[bot]"

    @contextmanager
    def open(self, repository: Repository, installation_id: int | None) -> Iterator[RepositoryClient]:
        if installation_id is None:
            raise Gone("the event names no installation")
        scope = (installation_id, repository.id)
        kept = self._kept_token(scope)
        token = kept or self._new_token(scope)
        client = RepositoryClient(self._settings, repository, token.token)
        client.permissions = token.permissions
        client.renew_token = partial(self._new_token, scope) if kept else None
        try:
            yield client
        except GithubException as error:
            if error.status == 401:  # revoked: the next attempt mints another
                with self._lock:
                    self._tokens.pop(scope, None)
            raise

    def _kept_token(self, scope: tuple[int, int]) -> Token | None:
        with self._lock:
            return self._tokens.get(scope)

    def _new_token(self, scope: tuple[int, int]) -> Token:
        token = self._mint(*scope)  # unlocked, so that one slow answer holds up no other repository
        with self._lock:
            self._tokens[scope] = token
        return token

    def _mint(self, installation_id: int, repository_id: int) -> Token:
        path = f"/app/installations/{installation_id}/access_tokens"
        try:
            with self.as_app() as api:
                return Token.model_validate(api.send("POST", path, {"repository_ids": [repository_id]}))
        except GithubException as error:
            if error.status in (403, 422):
                raise Gone("the installation is suspended, or no longer covers the repository") from error
            raise


def _usable_until(_scope: object, token: Token, _now: float) -> float:
    return (token.expires_at - _TOKEN_MARGIN).timestamp()


@cache
def _parse_key(pem: SecretStr) -> RSAPrivateKey:
    """The parsed private key. Parsing is slow, and PyGithub would do it for each request."""
    key = load_pem_private_key(pem.get_secret_value().encode(), password=None)
    if not isinstance(key, RSAPrivateKey):
        raise InputError("PRIVATE_KEY is not an RSA key")
    return key
