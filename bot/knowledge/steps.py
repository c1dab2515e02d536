"""Words a recipe's steps for one error: only those that apply, with every name filled in."""

import hashlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.facts import catalog
from bot.facts.tried import settings_in
from bot.knowledge.commands import Value, essence, installs_packages, packages_installed_by
from bot.knowledge.exports import exports_for
from bot.knowledge.matching import Matcher
from bot.knowledge.placeholders import EXPORT_LIST, fill, fill_command, placeholders_in, unfit_in
from bot.knowledge.schema import Step, shared_steps
from bot.lazy import regex
from bot.model import Signal
from bot.quoting import SHELL_LANGUAGES, code, fenced
from bot.text.prose import says_to_add

_SUDO = "sudo "
_BLOCK = regex(r"(?m)^\s*```")


@dataclass
class Fix:
    paragraphs: list[str] = field(default_factory=list)  # Markdown
    commands: list[str] = field(default_factory=list)
    digests: list[str] = field(default_factory=list)
    who: str | None = None
    lacks: set[str] = field(default_factory=set)  # facts that would have made it more exact
    left_out: bool = False  # the reporter has tried a step
    failed: bool = False  # and it was this very step, to no avail

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs)


@dataclass(frozen=True)
class Writer:
    matcher: Matcher
    signal: Signal | None
    values: Mapping[str, Value]
    is_sure: bool = True
    failed: Collection[str] = ()  # the digests of earlier steps that did not help
    may_install: bool = True

    def fix(self, steps: Sequence[Step]) -> Fix:
        fix = Fix()
        chosen = [step for each in steps for step in self._resolve(each, fix)]
        # Half a block of commands is worse than none.
        can_paste = all(self.commands(step) is not None for step in chosen)
        for step in chosen:
            self._write(step, fix, can_paste=can_paste)
        return fix

    def first_of(self, steps: Sequence[Step]) -> Step | None:
        return next(self._first_whole(steps, Fix()), None)

    def check(self, text: str | None) -> str | None:
        """The way to confirm a fix, unless it speaks of a fact that is not known."""
        return fill(text, self.values) if text and not self._unknown_in(text) else None

    def commands(self, step: Step) -> list[str] | None:
        """None if one has a blank."""
        lines = [fill_command(line, self.values, self.matcher.shell(self.signal)) for line in step.lines]
        return None if None in lines else list(filter(None, lines))

    def digest(self, step: Step) -> str:
        """The same for the same advice on the same error, whichever recipe gives it."""
        error = (self.signal.kind, self.signal.library) if self.signal else None
        advice = self.commands(step) or fill(step.say or "", self.values)
        return hashlib.sha256(repr((error, advice)).encode()).hexdigest()[:10]

    def _resolve(self, step: Step, fix: Fix) -> Iterator[Step]:
        """The plain steps that this one stands for."""
        if not self.matcher.holds(step.when, self.signal) or (step.only_if_sure and not self.is_sure):
            return
        if step.tried and (claim := self.matcher.fact(self.signal, step.tried)) and claim.value:
            fix.left_out = True
        elif step.use:
            for shared in self._resolve(shared_steps()[step.use], fix):
                yield shared.model_copy(update={"who": step.who}) if step.who else shared
        elif step.one_of:
            yield from self._first_whole(step.one_of, fix)
        else:
            yield step

    def _first_whole(self, variants: Sequence[Step], fix: Fix) -> Iterator[Step]:
        """The plain steps of the first variant that applies and has no blank."""
        for variant in variants:
            plain = list(self._resolve(variant, fix))
            blanks = {name for each in plain for name in self._blanks(each)}
            if plain and not blanks:
                yield from plain
                return
            fix.lacks |= {catalog.placeholders().get(name, name) for name in blanks}

    def _blanks(self, step: Step) -> Iterator[str]:
        yield from self._unknown_in(step.say or "")
        shell = self.matcher.shell(self.signal)
        yield from (name for line in step.lines for name in unfit_in(line, self.values, shell))

    def _unknown_in(self, text: str) -> list[str]:
        return [n for n in placeholders_in(text) if n in catalog.placeholders() and n not in self.values]

    def _write(self, step: Step, fix: Fix, *, can_paste: bool) -> None:
        commands, digest = self.commands(step), self.digest(step)
        if digest in self.failed or self._is_done(step, commands):
            fix.left_out = True
            fix.failed = fix.failed or not (fix.commands if commands else fix.paragraphs)
            return
        fix.who = fix.who or step.who
        fix.digests.append(digest)
        paragraphs = [self._prose(step.say)] if step.say else []
        if commands and not self.may_install and any(map(installs_packages, commands)):
            paragraphs = [f"{paragraph.rstrip(':.')}." for paragraph in paragraphs] or [self._in_words()]
        elif commands and self._lacks_root() and any(command.startswith(_SUDO) for command in commands):
            as_root = ", then ".join(code(command.removeprefix(_SUDO)) for command in commands)
            paragraphs = [f"This needs root rights, so ask your administrator to run {as_root}."]
        elif commands and can_paste:
            fix.commands += commands
            paragraphs.append(fenced("\n".join(commands), SHELL_LANGUAGES[self.matcher.shell(self.signal)]))
        elif step.lines:
            sketches = ", then ".join(fill(f"`{line.replace('`', '')}`", self.values) for line in step.lines)
            paragraphs.append(f"Run {sketches}" + ("." if commands else ", with your own names filled in."))
        fix.paragraphs += paragraphs + ([fill(step.effect, self.values)] if step.effect else [])

    def _lacks_root(self) -> bool:
        claim = self.matcher.fact(self.signal, "has-root")
        return claim is not None and claim.value is False

    def _in_words(self) -> str:
        packages = self.values.get("packages")
        return f"Install {code(' '.join(packages)) if packages else 'the package that provides it'}."

    def _is_done(self, step: Step, commands: Sequence[str] | None) -> bool:
        """Whether the reporter has run its commands, or has all that it says to add."""
        ran, tried = set(map(essence, self._listed("commands-run"))), set(self._listed("settings-tried"))
        if commands:
            packages = packages_installed_by(commands[-1])
            return bool(packages and packages <= tried) or all(
                essence(command) in ran for command in commands
            )
        if not tried:
            return False
        lead = re.split(r"\.\s", fill(step.say or "", self.values))[0]
        names = {self.signal.symbol, self.signal.library} if self.signal else set()
        settings = set(settings_in(" ".join(re.findall(r"`([^`]+)`", lead)))) - names
        return bool(settings) and settings <= tried and says_to_add(lead)

    def _listed(self, name: str) -> tuple[str, ...]:
        fact = self.matcher.fact(self.signal, name)
        return fact.value if fact and isinstance(fact.value, tuple) else ()

    def _prose(self, text: str) -> str:
        if EXPORT_LIST not in placeholders_in(text):
            return fill(text, self.values)
        exports = exports_for(self.signal, self.matcher.case)
        if not exports.names and (prose := _BLOCK.split(text)[0].strip()).endswith("."):
            return fill(prose, self.values)  # the linker printed no name that a list can take
        filled = fill(text, self.values, exports.names)
        if not exports.left_out:
            return filled
        total = len(exports.names) + exports.left_out
        return (
            f"{filled}\n\nThe list has {len(exports.names)} of the {total} names that the report shows."
            " Take the others from the linker's own log, since pasting can damage a decorated name."
        )
