"""Signing a person in with GitHub, and asking where they have write access."""

import base64
import hashlib
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self
from urllib.parse import quote, urlencode

import requests
from github import Auth, GithubException

from bot.github.api import Api, Gone
from bot.github.connection import TIMEOUT_SECONDS
from bot.github.resources import Repository, User
from bot.model import InputError
from bot.settings import Settings

CALLBACK = "/auth/callback"
_PAGE_SIZE = 100


class SignedOut(Exception):
    """The person's token has expired or was revoked."""


@dataclass(frozen=True)
class Attempt:
    """One sign-in's OAuth state and PKCE verifier, which tie GitHub's answer to the browser."""

    state: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    verifier: str = field(default_factory=lambda: secrets.token_urlsafe(48))

    @property
    def challenge(self) -> str:
        return base64.urlsafe_b64encode(hashlib.sha256(self.verifier.encode()).digest()).decode().rstrip("=")


@dataclass(frozen=True)
class InstalledRepository:
    """A repository, and the installation through which the App reaches it."""

    repository: Repository
    installation_id: int | None


@dataclass(frozen=True)
class SignIn:
    server_url: str
    api_url: str
    public_url: str
    client_id: str
    client_secret: str = field(repr=False)

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        public_url, client_id, secret = settings.public_url, settings.client_id, settings.client_secret
        if public_url and client_id and secret:
            hosts = settings.github_server_url, settings.github_api_url
            return cls(*hosts, public_url, client_id, secret.get_secret_value())
        given = {"CLIENT_ID": client_id, "CLIENT_SECRET": secret, "PUBLIC_URL": public_url}
        missing = " and ".join(name for name, value in given.items() if not value)
        raise InputError(f"Signing in with GitHub is off until the operator sets {missing}.")

    def authorize_url(self, attempt: Attempt) -> str:
        proof = {"state": attempt.state, "code_challenge": attempt.challenge, "code_challenge_method": "S256"}
        return f"{self.server_url}/login/oauth/authorize?{urlencode(self._client | proof)}"

    def exchange(self, code: str, attempt: Attempt) -> str:
        """Trade the code that GitHub sent back for the person's token."""
        proof = {"client_secret": self.client_secret, "code": code, "code_verifier": attempt.verifier}
        response = requests.post(
            f"{self.server_url}/login/oauth/access_token",
            self._client | proof,
            headers={"Accept": "application/json"},
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
        )
        response.raise_for_status()
        answer = response.json()
        if not answer.get("access_token"):  # a refusal has status 200 too
            reason = answer.get("error_description") or answer.get("error")
            raise InputError(f"GitHub refused the sign-in: {reason}")
        return str(answer["access_token"])

    def login(self, token: str) -> str:
        return Api(self.api_url, Auth.Token(token)).get(User, "/user").login

    def writable(self, token: str) -> list[InstalledRepository]:
        """The repositories that have the App and that the person may push to."""
        api = Api(self.api_url, Auth.Token(token))
        try:
            installations = _listed(api, "/user/installations", "installations")
            return [found for each in installations for found in _writable_in(api, each["id"])]
        except GithubException as error:
            if error.status == 401:
                raise SignedOut from None
            raise

    def revoke(self, token: str) -> None:
        api = Api(self.api_url, Auth.Login(self.client_id, self.client_secret))
        with suppress(Gone):
            api.send("DELETE", f"/applications/{quote(self.client_id)}/token", {"access_token": token})

    @property
    def _client(self) -> dict[str, str]:
        return {"client_id": self.client_id, "redirect_uri": self.public_url + CALLBACK}


def _writable_in(api: Api, installation_id: int) -> Iterator[InstalledRepository]:
    with suppress(Gone):  # suspended, or removed just now
        for listed in _listed(api, f"/user/installations/{installation_id}/repositories", "repositories"):
            if listed.get("permissions", {}).get("push"):  # those that the person only reads are listed too
                yield InstalledRepository(Repository.model_validate(listed), installation_id)


def _listed(api: Api, path: str, key: str) -> Iterator[dict[str, Any]]:
    """The items of a paged list that comes wrapped in an object."""
    for page in count(1):
        items = api.send("GET", path, per_page=_PAGE_SIZE, page=page)[key]
        yield from items
        if len(items) < _PAGE_SIZE:
            return
