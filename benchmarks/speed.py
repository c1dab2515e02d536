"""Each speed target, measured beside its peer.

    python -m benchmarks.speed [--issues FILE] [WHEEL]...

Needs grep and a C compiler; the buildlog-consultant row needs `pip install buildlog-consultant`.
Exits 1 if a target is missed.
"""

import json
import shutil
import statistics
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks import peers
from benchmarks.inputs.issues import write_issues
from benchmarks.inputs.logs import write_actions_log, write_build_log
from benchmarks.inputs.rules import MATCHING_RULE, write_rules
from benchmarks.inputs.symbols import build_library, write_link_log
from benchmarks.table import HEADING, Row, at_most
from benchmarks.timing import Cost, Stopwatch, compile_bytecode, symsleuth
from bot import compiled
from bot.curation.exported import read_issues

MB = 10**6
ISSUE = Path(__file__).parent.parent / "examples/issue.md"
PARTS = ("log", "actions", "rules", "scaling", "cold", "backtest", "webhook", "flood", "wheels")


@dataclass(frozen=True)
class Log:
    path: Path
    planted: set[str]
    cost: Cost


@dataclass
class Bench:
    """Each of PARTS is a method that yields its rows."""

    scratch: Path
    watch: Stopwatch
    issue_file: Path | None
    wheel_files: tuple[Path, ...]
    flood_issues: int

    def log(self) -> Iterator[Row]:
        ours = self._large.cost
        grep = self.watch.best(peers.grep_command(self._large.path, self.scratch))
        _require(grep.output.count(b"\n") >= len(self._large.planted), "grep missed errors")
        yield at_most("100 MB log", ours.seconds, "s", 6, peer=("grep -E", grep.seconds))
        yield at_most("100 MB log, memory", ours.megabytes, "MB", 500)
        if speed := peers.consultant_bytes_a_second(self._large.path, self.watch):
            yield at_most(
                "100 MB log", ours.seconds, "s", None, peer=("buildlog-consultant", 100 * MB / speed)
            )
        else:
            click.echo("(buildlog-consultant is not installed)")

    def actions(self) -> Iterator[Row]:
        planted = write_actions_log(log := self.scratch / "actions.log", 100 * MB)
        ours, diagnosis = self._diagnose(log)
        _require([each["symbol"] for each in diagnosis["signals"]][:1] == [planted], "the error was missed")
        grep = self.watch.best(peers.counting_grep_command(log, self.scratch))
        yield at_most("100 MB Actions log", ours.seconds, "s", 5, peer=("grep -cE", grep.seconds))

    def rules(self) -> Iterator[Row]:
        write_rules(folder := self.scratch / "rules", 1000, planted=min(self._large.planted))
        cost, diagnosis = self._diagnose(self._large.path, "--rules", folder)
        _require(diagnosis["recipes"][0]["rule"] == MATCHING_RULE, "the repository's rule did not match")
        yield at_most(
            "with 1,000 more rules", cost.seconds, "s", 2, peer=("without", self._large.cost.seconds)
        )

    def scaling(self) -> Iterator[Row]:
        yield from _growth("100 MB log", self._large.cost, "10 MB", self._log(10 * MB).cost)
        build_library(library := self.scratch / "libacme.so", 60_000)
        yield from _growth("50,000 symbols", self._link(library, 50_000), "5,000", self._link(library, 5000))
        yield from _growth("50 MB line", self._log(50 * MB, " ").cost, "5 MB", self._log(5 * MB, " ").cost)

    def cold(self) -> Iterator[Row]:
        watch = Stopwatch(self.watch.runs * 2, self.watch.cpu)
        shutil.rmtree(compiled.FOLDER, ignore_errors=True)
        first = Stopwatch(1, self.watch.cpu).best(symsleuth("diagnose", ISSUE))
        ours, peer = watch.side_by_side(
            symsleuth("diagnose", ISSUE), [sys.executable, "-c", "import sklearn.linear_model"]
        )
        yield at_most("cold diagnose", ours.seconds, "s", 0.35, peer=("import sklearn", peer.seconds))
        yield at_most("its very first run", first.seconds, "s", None, peer=("import sklearn", peer.seconds))

    def backtest(self) -> Iterator[Row]:
        write_build_log(log := self.scratch / "pasted.log", MB)
        write_issues(first := self.scratch / "first.jsonl", 1, log)
        if not (issues := self.issue_file):
            write_issues(issues := self.scratch / "issues.jsonl", 1500, log)
        count = len(read_issues(issues))
        whole, start_up = (self.watch.best(symsleuth("backtest", file)).seconds for file in (issues, first))
        rate = (count - 1) / (whole - start_up)
        yield Row(f"backtest, {count:,} issues", f"{rate:.0f} a second", target=">= 200", met=rate >= 200)

    def webhook(self) -> Iterator[Row]:
        from benchmarks import deployment, latency  # the service's libraries are slow to import

        with deployment.deployed("sqlite", split=False) as service:
            median = statistics.median(latency.measure(service)[0] for _ in range(21))
        yield at_most("webhook to comment", median, "ms", latency.TARGET_MS)

    def flood(self) -> Iterator[Row]:
        from benchmarks import flood

        yield from flood.measure(self.flood_issues, cpu=self.watch.cpu)

    def wheels(self) -> Iterator[Row]:
        """The targets are for 25 MB, and a larger wheel is allowed more in proportion."""
        seconds = {}
        watch = Stopwatch(self.watch.runs * 2, self.watch.cpu)
        costs = watch.side_by_side(*(symsleuth("diagnose", ISSUE, wheel) for wheel in self.wheel_files))
        for wheel, cost in zip(self.wheel_files, costs, strict=True):
            seconds[next((name for name in ("macos", "linux") if name in wheel.name), None)] = cost.seconds
            size = wheel.stat().st_size / MB
            click.echo(wheel.name)
            yield at_most(f"{size:.0f} MB wheel", cost.seconds, "s", round(3 * max(size / 25, 1), 1))
            yield at_most(
                f"{size:.0f} MB wheel, memory", cost.megabytes, "MB", round(400 * max(size / 25, 1))
            )
        if {"macos", "linux"} <= seconds.keys():
            yield at_most("macOS wheel", seconds["macos"], "s", 1, peer=("Linux", seconds["linux"]))

    @cached_property
    def _large(self) -> Log:
        return self._log(100 * MB)

    def _log(self, size: int, line_end: str = "\n") -> Log:
        planted = write_build_log(path := self.scratch / f"{size}.log", size, line_end=line_end)
        cost, diagnosis = self._diagnose(path)
        missed = planted - {signal[key] for signal in diagnosis["signals"] for key in ("symbol", "library")}
        _require(not missed, f"{len(missed)} of {len(planted)} errors were missed: {sorted(missed)[:5]}")
        return Log(path, planted, cost)

    def _link(self, library: Path, undefined: int) -> Cost:
        write_link_log(log := self.scratch / "link.log", library, undefined)
        cost, diagnosis = self._diagnose(ISSUE, log, library)
        found = sum(signal["kind"] == "undefined-reference" for signal in diagnosis["signals"])
        _require(found == undefined and diagnosis["findings"], "the symbols were not all read and checked")
        return cost

    def _diagnose(self, *arguments: str | Path) -> tuple[Cost, Any]:
        cost = self.watch.best(symsleuth("diagnose", "--format", "json", *arguments))
        diagnosis = json.loads(cost.output)
        _require(not diagnosis["skipped"], f"work was skipped: {diagnosis['skipped']}")
        return cost, diagnosis


def _growth(work: str, large: Cost, tenth: str, small: Cost) -> Iterator[Row]:
    yield at_most(work, large.seconds, "s", 10, peer=(tenth, small.seconds))
    yield at_most(f"{work}, memory", large.megabytes, "MB", 10, peer=(tenth, small.megabytes))


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise click.ClickException(f"the measurement is void: {fault}")


_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("wheels", nargs=-1, type=_FILE)
@click.option("--issues", type=_FILE, help="JSON Lines for the backtest, instead of generated issues.")
@click.option("--flood", type=click.IntRange(10), default=10_000, show_default=True, help="Its issues.")
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True, help="The fastest counts.")
@click.option("--cpu", is_flag=True, help="Count CPU time instead of elapsed time, on a busy machine.")
def main(
    wheels: tuple[Path, ...], issues: Path | None, flood: int, parts: tuple[str, ...], runs: int, cpu: bool
) -> None:
    compile_bytecode()
    click.echo(HEADING)
    missed = False
    with TemporaryDirectory(prefix="symsleuth-bench-") as scratch:
        bench = Bench(Path(scratch), Stopwatch(runs, cpu), issues, wheels, flood)
        for part in parts:
            for row in getattr(bench, part)():
                click.echo(row)
                missed |= row.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
