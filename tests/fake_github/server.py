"""The server: its state, its record of calls, and sending webhooks."""

import secrets
import threading
import time
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import requests
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, Response, g, jsonify, request

from bot.github import EVENTS, PERMISSIONS
from bot.settings import Settings
from tests.fake_github import actions, apps, files, git, graphql, issues, releases, repositories, signin
from tests.fake_github.faults import Fault
from tests.fake_github.routing import API, Grant, error, fake
from tests.fake_github.state import Installation, Repository, ids, timestamp
from tests.fake_github.transport import KeepAliveServer
from tests.fake_github.webhooks import Delivery, Event

BLUEPRINTS = [
    actions.blueprint,
    apps.blueprint,
    issues.blueprint,
    repositories.blueprint,
    files.blueprint,
    signin.blueprint,
    git.blueprint,
    graphql.blueprint,
    releases.blueprint,
]


@dataclass(frozen=True)
class Call:
    method: str
    path: str  # without the API's prefix
    query: dict[str, str]
    body: Any
    authorization: str | None
    api: bool  # as opposed to a download

    def __str__(self) -> str:
        return f"{self.method} {self.path}"


@cache
def _key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class FakeGitHub:
    """Laid out like Enterprise Server: pages and files at `url`, the API at `api_url`."""

    app_id = "4242"
    webhook_secret = "a-webhook-secret"
    client_id = "Iv1.fake"
    client_secret = "a-client-secret"

    def __init__(self) -> None:
        self.public_key = _key().public_key()
        self.private_key = (
            _key()
            .private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.TraditionalOpenSSL,
                serialization.NoEncryption(),
            )
            .decode()
        )
        self.installation = Installation()
        self.repositories: list[Repository] = []
        self.tokens: dict[str, Grant] = {}
        self.token_minutes: float = 60
        self.tokens_read_uploads = False  # of private repositories; on GitHub only a person's token does
        self.tree_limit = 100_000  # entries, past which a recursive tree is truncated
        self.asset_limit = 10_000  # in one page of releases, past which listing them times out
        self.pages: dict[str, Response] = {}  # ready-made answers of the web host, by path
        self.app_permissions: dict[str, str] = dict(PERMISSIONS)  # what the App asks for
        self.app_events: list[str] = list(EVENTS)
        self.hook: dict[str, str] | None = {"url": "https://bot.example.com/webhook", "secret": "********"}
        self.manifest_codes: set[str] = set()
        self.sign_ins = signin.SignIns()
        self.calls: list[Call] = []
        self.faults: list[Fault] = []
        self.webhook_url: str | None = None
        self.deliveries: list[Delivery] = []
        self.redelivered: list[str] = []  # the GUIDs that were asked for again
        self._lock = threading.Lock()
        self.server = KeepAliveServer(self._serve)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        self.api_url = self.url + API

    def __enter__(self) -> Self:
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.server.shutdown()
        self.server.server_close()

    @property
    def environment(self) -> dict[str, str]:
        """The variables that make a process this GitHub's App."""
        return {
            "APP_ID": self.app_id,
            "PRIVATE_KEY": self.private_key,
            "WEBHOOK_SECRET": self.webhook_secret,
            "GITHUB_API_URL": self.api_url,
            "GITHUB_SERVER_URL": self.url,
        }

    def settings(self, **changes: Any) -> Settings:
        values = {name.lower(): value for name, value in self.environment.items()}
        return Settings.model_validate(values | changes)

    @property
    def writes(self) -> list[str]:
        """The calls that change something in a repository."""
        return [str(call) for call in self.calls if call.method != "GET" and call.path.startswith("/repos")]

    @property
    def downloads(self) -> list[str]:
        """The calls that fetched a file's content."""
        return [
            call.path for call in self.calls if call.path.startswith("/signed/") or "/git/blobs/" in call.path
        ]

    def add_repository(
        self,
        full_name: str = "acme/decoder",
        *,
        private: bool = False,
        installation: Installation | None = None,
    ) -> Repository:
        repository = Repository(self.url, full_name, installation or self.installation, private)
        self.repositories.append(repository)
        return repository

    def add_token(
        self, login: str, *repositories: Repository, permissions: dict[str, str] | None = None
    ) -> str:
        token = f"ghs_{secrets.token_hex(18)}"
        self.tokens[token] = Grant(
            login, frozenset(repository.id for repository in repositories), permissions
        )
        return token

    def deliver(self, event: Event) -> int:
        """Send a signed webhook to `webhook_url` once. Returns the status, or 0 if there was no answer."""
        assert self.webhook_url, "set webhook_url first"
        headers = event.headers(self.webhook_secret)
        try:
            status = requests.post(self.webhook_url, event.body, headers=headers, timeout=10).status_code
        except requests.RequestException:
            status = 0
        self.record_delivery(event, status)
        return status

    def record_delivery(self, event: Event, status: int, *, minutes_ago: float = 0) -> None:
        again = event.guid in self.redelivered
        self.deliveries.append(Delivery(next(ids), event, status, timestamp(-minutes_ago), again))

    def _serve(self, environ: dict[str, Any], start_response: Any) -> Any:
        return _app()(environ | {"fake_github": self}, start_response)

    def _receive(self) -> Response | None:
        call = Call(
            request.method,
            request.path.removeprefix(API),
            request.args.to_dict(),
            request.get_json(silent=True),
            request.headers.get("Authorization"),
            request.path.startswith("/api/"),
        )
        with self._lock:
            self.calls.append(call)
            g.fault = next((fault for fault in self.faults if fault.strikes(str(call))), None)
        # Any answer from here keeps the request from its endpoint; _spoil replaces it.
        return Response() if g.fault and g.fault.status and not g.fault.stored else None

    def _spoil(self, response: Response) -> Response:
        if fault := g.get("fault"):
            time.sleep(fault.delay)
            if fault.status:
                response = error(fault.status, fault.message) if fault.stale is None else jsonify(fault.stale)
            response.headers.update(fault.headers)
        return response


@cache
def _app() -> Flask:
    """Shared by all servers, since compiling the routes takes longer than most tests."""
    app = Flask(__name__, static_folder=None)
    app.before_request(lambda: fake()._receive())
    app.after_request(lambda response: fake()._spoil(response))
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
