import gc
from collections.abc import Iterator
from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import settings

from bot import transfer
from bot.cli import main
from bot.handlers.issue import reading
from tests.fake_github import FakeGitHub, Repository
from tests.fake_github.state import ACTIONS_BOT
from tests.readers import ReaderPool

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # as the commands do: by default, collections would keep going through the rules


@pytest.fixture(scope="session")
def reader_pool() -> Iterator[ReaderPool]:
    with closing(ReaderPool()) as pool:
        yield pool


@pytest.fixture(autouse=True)
def pooled_readers(reader_pool: ReaderPool, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("bot.binaries.walk.reader", reader_pool.lend)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory: pytest.TempPathFactory) -> bytes:
    """A database with every table and no rows. Copying it is quicker than migrating a new one."""
    from bot.service.store.database import open_database

    path = tmp_path_factory.mktemp("template") / "test.db"
    open_database(f"sqlite:///{path}").dispose()
    return path.read_bytes()


@pytest.fixture
def github(monkeypatch: pytest.MonkeyPatch) -> Iterator[FakeGitHub]:
    # The fake recovers after a number of requests, not of seconds.
    for module in (reading, transfer):
        monkeypatch.setattr(module, "PAUSES", (0,) * len(module.PAUSES))
    with FakeGitHub() as server:
        yield server


@pytest.fixture
def repository(github: FakeGitHub) -> Repository:
    """acme/decoder: public, with the App installed, and one person, "maintainer", with write access."""
    return github.add_repository()


@pytest.fixture
def run_action(github, repository, tmp_path, monkeypatch):
    """Runs the Action on an event, as a runner would: afresh each time, and with no installation."""
    monkeypatch.chdir(tmp_path)

    def run(event, *arguments, **variables):
        event.payload.pop("installation")
        (tmp_path / "event.json").write_bytes(event.body)
        environment = {
            "GITHUB_EVENT_NAME": event.name,
            "GITHUB_EVENT_PATH": "event.json",
            "GITHUB_TOKEN": github.add_token(ACTIONS_BOT, repository),
            "GITHUB_API_URL": github.api_url,
            "GITHUB_SERVER_URL": github.url,
        }
        return CliRunner().invoke(main, ["action", *arguments], env=environment | variables)

    return run
