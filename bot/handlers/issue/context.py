"""The state of one job on one issue."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.github import RepositoryClient, runs
from bot.github.downloads import Downloads, download_all
from bot.github.links import file_links
from bot.github.marker import CommentMarker, StoredOffer, digest, read_marker
from bot.github.resources import Comment, IssueEvent
from bot.github.thread import Thread, links_of
from bot.handlers.host import Host
from bot.handlers.issue.offers import offers_in, to_engine
from bot.handlers.ports import Job, Unfinished
from bot.handlers.repository.config import Config, load_config
from bot.handlers.repository.own_rules import OwnRules, rules_with
from bot.knowledge import Case, Fault, Rules, load_rules
from bot.knowledge.conversation import may_respond
from bot.lazy import lazy_property
from bot.listings import read_listings
from bot.model import Report, Skipped
from bot.text import find_signals, read_passages

# A run that is not read for one of these reasons is mentioned only to someone who asks.
_ONLY_FOR_A_COMMAND = (runs.NO_PERMISSION, runs.ELSEWHERE, runs.NOT_FAILED)


@dataclass(frozen=True)
class OwnComment:
    comment: Comment
    marker: CommentMarker


@dataclass
class IssueContext:
    """A job's thread, settings and rules. Each lookup costs a request, so it is lazy and cached."""

    job: Job
    host: Host
    client: RepositoryClient
    login: str  # our own
    thread: Thread
    read_at: float = field(default_factory=time.monotonic)
    known_config: Config | None = None  # from an earlier job, to save the request
    authors_case: Case | None = None  # once their report has been read, files and all
    unread_runs: tuple[Skipped, ...] = ()  # of the last report
    retry_after: float | None = None  # seconds; set if a file of that report may be readable later
    unfinished: Unfinished | None = None  # raised once the rest is done

    @property
    def awaits_a_file(self) -> bool:
        """Whether the job will be retried for a failed download. A command's job is not."""
        return self.retry_after is not None and not self.job.commands

    @property
    def number(self) -> int:
        return self.thread.issue.number

    @property
    def sender(self) -> str:
        return self.job.sender or self.thread.author

    @lazy_property
    def _config_file(self) -> tuple[Config, tuple[Fault, ...]]:
        return (self.known_config, ()) if self.known_config else load_config(self.client)

    @property
    def config(self) -> Config:
        return self._config_file[0]

    @property
    def config_faults(self) -> tuple[Fault, ...]:
        return self._config_file[1]

    @lazy_property
    def own_rules(self) -> OwnRules:
        return self.host.rules.load(self.client)

    @lazy_property
    def rules(self) -> Rules:
        return rules_with(self.own_rules.recipes, self.config, self.host.settings)

    @property
    def built_in_rules(self) -> Rules:
        return load_rules(weights=self.host.settings.classifier_weights)

    @lazy_property
    def events(self) -> tuple[IssueEvent, ...]:
        if self.job.action == "opened" and self.thread.issue.is_untouched and not self.thread.comments:
            return ()
        return self.client.events(self.number)

    @property
    def own_comments(self) -> list[OwnComment]:
        ours = [comment for comment in self.thread.comments if comment.user.login == self.login]
        return [OwnComment(comment, marker) for comment in ours if (marker := read_marker(comment.body))]

    def standing_comment(self, subject: str) -> OwnComment | None:
        """The bot's latest comment about that person that has not been replaced."""
        about = [
            own for own in self.own_comments if own.marker.about == subject and not own.marker.superseded
        ]
        return about[-1] if about else None

    def offers(self, subject: str) -> tuple[StoredOffer, ...]:
        """What our replies have offered that person, in order."""
        standing = self.standing_comment(subject)
        return offers_in(standing.comment, standing.marker, self.thread) if standing else ()

    def holds_evidence(self, *comments: str) -> bool:
        """Whether they hold an error, a file of the writer's, a run of ours, or a tool's listing of one."""
        links = file_links(comments, self.host.settings.github_server_url)
        if any(link.kind in ("upload", "raw") for link in links):
            return True
        if any(link.kind == "run" and runs.is_ours(link, self.client) for link in links):
            return True
        passages = read_passages(Report(comments=comments))
        signals = find_signals(passages, self.built_in_rules.signatures)
        return any(not signal.weak for signal in signals) or bool(read_listings(passages))

    def report_digest(self, subject: str) -> str:
        """A digest of the issue, and of the comments that hold evidence or tell how a fix went."""
        words = self.thread.words_of(subject)
        news = [text for text in words.comments if self.holds_evidence(text) or may_respond(text)]
        return digest(words.title, words.body, *news)

    @contextmanager
    def report(self, subject: str) -> Iterator[Report]:
        """That person's report. Its attachments are deleted when the block ends."""
        words = self.thread.words_of(subject)
        with ExitStack() as stack:
            files = Downloads()
            if links := links_of(words, self.client):
                folder = stack.enter_context(TemporaryDirectory(prefix="symsleuth-"))
                files = download_all(links, self.client, Path(folder))
            self.retry_after = files.retry_after
            self.unread_runs = tuple(each for each in files.skipped if each.reason in _ONLY_FOR_A_COMMAND)
            skipped = tuple(each for each in files.skipped if each not in self.unread_runs)
            offers = to_engine(self.offers(subject), list(self.thread.own_words(subject)))
            yield replace(words, attachments=tuple(files.saved), skipped=skipped, offers=offers)

    def note(self, fact: str) -> None:
        self.host.memory.note(self.job.repository_id, self.number, fact)

    def count(self, fact: str, since: datetime | None = None) -> int:
        return self.host.memory.count(self.job.repository_id, self.number, fact, since)

    def count_in_repository(self, fact: str, since: datetime) -> int:
        return self.host.memory.count(self.job.repository_id, None, fact, since)
