"""The release of a package that goes with the installed release of another."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import cache
from typing import NamedTuple

from bot.model import Fact, Package
from bot.resources import DATA
from bot.tables import load_table


class Follower(NamedTuple):
    follows: str
    versions: dict[str, str] = field(default_factory=dict)


@cache
def followers() -> dict[str, Follower]:
    return load_table(DATA / "matching-versions.yml", dict[str, Follower])


def read_matching_versions(packages: Sequence[Package]) -> Iterator[Fact]:
    """A pin is false where the report shows that release installed already."""
    if not packages:
        return
    from bot.versions import parse_version, same_package, satisfies

    def installed(name: str) -> str:
        return next((each.version for each in packages if each.version and same_package(each.name, name)), "")

    for name, follower in followers().items():
        leader = parse_version(installed(follower.follows))
        if leader is None or leader.is_prerelease:
            continue
        same_series = f"{leader.major}.{leader.minor}.*"
        if wanted := follower.versions.get(leader.base_version) if follower.versions else same_series:
            pin = False if satisfies(installed(name), wanted) else (f"{name}=={wanted}",)
            yield Fact(f"{name}-pin", value=pin, source="table")
    torch = parse_version(installed("torch"))
    if torch and torch.local and torch.local.startswith(("cpu", "cu", "rocm", "xpu")):
        yield Fact("torch-build", value=torch.local)
