"""What the checks share: the errors, the files, and which files each error is about."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from bot.checks import files, system
from bot.checks.context import reasons
from bot.checks.context.file_index import FileIndex
from bot.checks.context.mentions import Mentions
from bot.checks.context.reported_system import ReportedSystem
from bot.checks.context.suspects import Suspects
from bot.lazy import regex
from bot.model import Binary, Environment, Passage, Signal
from bot.names import base_name

_TEMPORARY_FOLDER = regex(r"[/\\](?:te?mp|var/folders)[/\\]", re.IGNORECASE)


class CheckContext:
    def __init__(
        self,
        signals: Sequence[Signal],
        binaries: Sequence[Binary],
        environment: Environment,
        passages: Sequence[Passage] = (),
        *,
        reports_failure: bool = False,
    ) -> None:
        self.signals = reasons.failures(signals)
        self.environment = environment
        self.files = FileIndex(binaries)
        self.system = ReportedSystem(signals, environment)
        self.mentions = Mentions(passages)
        self.has_error = any(not signal.weak for signal in self.signals)
        # With no error to go by, every file is checked for the faults that show without one.
        self.checks_every_file = not self.has_error and (reports_failure or not self.mentions.has_prose)
        self._named: dict[tuple[str, str | None, bool], list[Binary]] = {}
        self._candidates: dict[bool, list[Binary]] = {}

    def errors(self, kinds: Collection[str]) -> list[Signal]:
        return [signal for signal in self.signals if signal.kind in kinds]

    def is_checked_without_error(self, binary: Binary) -> bool:
        """Whether to check the file although the report has no error.

        Pasted output always is checked, since the reporter chose to show it.
        """
        return self.checks_every_file or (not self.has_error and binary.origin == "pasted")

    def named(self, name: str | None, signal: Signal) -> list[Binary]:
        """The files that the error means by this name."""
        if not name:
            return []
        path, loadable = signal.details.get("path"), signal.kind not in reasons.BUILD_KINDS
        if (name, path, loadable) not in self._named:
            copies = self.files.copies(name, loadable=loadable) or self._extracted_as(name, path or "")
            longest = max((files.shared_tail(copy, path or "") for copy in copies), default=0)
            nearest = [copy for copy in copies if files.shared_tail(copy, path or "") == longest]
            self._named[name, path, loadable] = self.system.select(nearest)
        return self._named[name, path, loadable]

    def _extracted_as(self, name: str, path: str) -> list[Binary]:
        """The libraries in a jar that this temporary file, with its random name, may be a copy of."""
        if not _TEMPORARY_FOLDER.search(path):
            return []
        words = [*re.split(r"[\d._-]+", files.stem(name)), re.sub(r"[\d_-]+$", "", files.stem(name))]
        alike = files.distinct(each for word in words for each in self.files.with_stem(files.stem(word)))
        return [binary for binary in alike if ".jar/" in binary.path and files.is_loadable(binary)]

    def candidates(self, *, loadable: bool) -> list[Binary]:
        """The files that an error may be about if it names none: one build of each library."""
        if loadable not in self._candidates:
            pool = [binary for binary in self.files.native if files.is_loadable(binary) or not loadable]
            pool = files.prefer(pool, self.system.reads_format_of)
            libraries = files.grouped(pool, lambda binary: (files.build_stem(binary.name), binary.kind))
            self._candidates[loadable] = [each for same in libraries for each in self.system.select(same)]
        return self._candidates[loadable]

    def failing(self, signal: Signal) -> list[Binary]:
        """The files that, by the error's words, could not be loaded or linked."""
        if name := signal.library or signal.referrer:
            return self.named(name, signal) or ([] if self.users(signal) else self.nameless)
        if signal.weak or (signal.kind in reasons.SUMMARY_KINDS and len(self._kinds) > 1):
            return []
        likely = self._unnamed_builds if signal.kind in reasons.BUILD_KINDS else self._unnamed_loads
        # With neither a file nor a reason, nothing points at one of a package's many files.
        return [
            each for each in likely if signal.kind not in reasons.SUMMARY_KINDS or not files.is_packaged(each)
        ]

    def users(self, signal: Signal) -> list[Binary]:
        """The error's referrer, or else the files that need the library that it names."""
        if referrers := self.named(signal.referrer, signal):
            return referrers
        library = signal.library or ""
        if signal.kind == "library-not-found" and self._is_needed_by_most(library):
            return []
        return [
            binary
            for binary in self.files.needing(library)
            if id(binary) in self._loadable_ids
            if not signal.referrer or not binary.name or signal.kind == "library-not-found"
        ]

    def about(self, signal: Signal) -> list[Binary]:
        return files.distinct([*self.failing(signal), *self.users(signal)])

    def suspects(self, errors: Sequence[Signal], *, with_users: bool = True) -> Suspects:
        """The files that these errors are about, what those load, and any that are checked without one."""
        suspects = Suspects(self.files)
        by_files = files.grouped(errors, lambda e: (e.kind, e.library, e.referrer, e.weak, e.toolchain))
        for same in by_files:
            # A loader that says which file it objects to did not get as far as that file's needs.
            suspects.add(same, self.failing(same[0]), follow=not reasons.names_culprit(same[0]))
            if with_users:
                suspects.add(same, self.users(same[0]), follow=True)
        suspects.add(errors, filter(self.is_checked_without_error, self.files.native))
        return suspects

    def errors_naming(self, need: str) -> list[Signal]:
        """The errors about the library that a file asks for by this name."""
        return self._by_library.get(base_name(need).casefold(), [])

    def _is_needed_by_most(self, library: str) -> bool:
        """Whether nearly every file needs it, as with libstdc++. A C library may be the wrong one."""
        return system.is_system_library(library, "elf") and not system.is_libc(library)

    @cached_property
    def _by_library(self) -> dict[str, list[Signal]]:
        return files.indexed((each.library.casefold(), each) for each in self.signals if each.library)

    @cached_property
    def _kinds(self) -> set[str]:
        return {signal.kind for signal in self.signals}

    @cached_property
    def _loadable_ids(self) -> set[int]:
        return set(map(id, self.candidates(loadable=True)))

    @cached_property
    def nameless(self) -> list[Binary]:
        """The pasted listings that name no file. They are taken to be of the library in the error."""
        return [binary for binary in self.files.native if not binary.name]

    @cached_property
    def _unnamed_loads(self) -> list[Binary]:
        return self._for_this_system(self.candidates(loadable=True))

    @cached_property
    def _unnamed_builds(self) -> list[Binary]:
        inputs = [binary for binary in self.candidates(loadable=False) if not files.is_extension(binary)]
        return self._for_this_system(inputs)

    def _for_this_system(self, binaries: list[Binary]) -> list[Binary]:
        """The files, without a package's builds for other systems."""
        return [each for each in binaries if self.system.reads_format_of(each) or not files.is_packaged(each)]
