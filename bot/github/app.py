"""Looking after the App itself: registering it, and recovering the webhooks that it missed."""

import logging
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from urllib.parse import quote

from pydantic import BaseModel, SecretStr

from bot.github.access import AppAccess
from bot.github.api import REQUEST_ERRORS, Api, Gone, NotFound
from bot.github.resources import Delivery
from bot.model import InputError
from bot.settings import Settings

log = logging.getLogger(__name__)

# What a manifest asks for. GitHub sends `installation` events anyway, and refuses a manifest that lists them.
PERMISSIONS = {
    "issues": "write",
    "checks": "write",
    "contents": "read",
    "pull_requests": "read",
    "metadata": "read",
    "actions": "read",
}
EVENTS = ("issues", "issue_comment", "pull_request")


class Registration(BaseModel, frozen=True):
    """A new App's credentials."""

    id: int
    slug: str
    html_url: str
    pem: SecretStr
    webhook_secret: SecretStr | None = None
    client_id: str
    client_secret: SecretStr


def convert_manifest(settings: Settings, code: str) -> Registration:
    """The last step of the manifest flow: trade the code that GitHub sent back for the credentials."""
    try:
        created = Api(settings.github_api_url).send(
            "POST", f"/app-manifests/{quote(code, safe='')}/conversions"
        )
    except NotFound:
        raise InputError("GitHub does not know this code: it works once, for an hour. Start again.") from None
    return Registration.model_validate(created)


def redeliver_failed(access: AppAccess, since: datetime, *, max_attempts: int = 10) -> list[str]:
    """Ask again for each event since then that never arrived, oldest first. Returns their GUIDs.

    GitHub itself never retries. An event that has failed `max_attempts` times is given up.
    """
    attempts: dict[str, list[Delivery]] = defaultdict(list)
    with access.as_app() as api:
        newest_first = api.pages(Delivery, "/app/hook/deliveries")
        with suppress(NotFound):
            for delivery in takewhile(lambda delivery: delivery.delivered_at >= since, newest_first):
                attempts[delivery.guid].append(delivery)
        failed = [
            tries[0]
            for tries in reversed(attempts.values())
            if len(tries) < max_attempts and all(attempt.status != "OK" for attempt in tries)
        ]
        return [delivery.guid for delivery in failed if _redeliver(api, delivery)]


def _redeliver(api: Api, delivery: Delivery) -> bool:
    """Request the delivery again. Returns False if GitHub refuses, as when it has just expired."""
    try:
        api.send("POST", f"/app/hook/deliveries/{delivery.id}/attempts")
    except (Gone, *REQUEST_ERRORS) as error:
        log.warning("GitHub did not redeliver %s: %s", delivery.guid, error)
        return False
    return True
