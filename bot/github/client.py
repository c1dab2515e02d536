"""What we read and write in one repository."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain, islice
from typing import Any
from urllib.parse import quote

from github import Auth, GithubException

from bot.github import batches
from bot.github.api import PAGE, Api, Budget, Gone, Moved, NotFound
from bot.github.resources import (
    Blob,
    ChangedFile,
    CheckRun,
    Collaborator,
    Comment,
    Count,
    Entry,
    GitTree,
    Issue,
    IssueEvent,
    Permission,
    PublishedRelease,
    Pull,
    Referrer,
    Repository,
    TimelineEvent,
    Token,
    WorkflowJob,
)
from bot.lazy import lazy_property
from bot.settings import Settings

# These keep an event's requests few, however long its thread is.
EVENT_PAGES = 2
WRITER_PAGES = 2
PERMISSION_LOOKUPS = 2
# A release comes with all its assets, and GitHub gives up on a request after 10 s.
RELEASE_PAGE_SIZES = (20, 10, 5, 1)
RELEASE_PAGES = 10


class RepositoryClient:
    """Serves one job on one thread, and follows the repository if it was renamed."""

    def __init__(self, settings: Settings, repository: Repository, token: str | None) -> None:
        self.settings = settings
        self.repository = repository
        self.renew_token: Callable[[], Token] | None = None  # set for an App
        self.permissions: dict[str, str] | None = None  # the token's, where GitHub has told them
        self._writers: dict[str, bool] = {}
        self._lookups_left = PERMISSION_LOOKUPS
        self._connect(token)

    def close(self) -> None:
        """Does nothing, since clients share their connections. It was released, so it stays."""

    @property
    def web_url(self) -> str:
        return f"{self.settings.github_server_url.rstrip('/')}/{self.repository.full_name}"

    @property
    def api_url(self) -> str:
        return self.settings.github_api_url + self._root

    def keep_within(self, budget: Budget) -> None:
        self._api.budget = budget

    def lacks(self, permission: str) -> bool:
        """Whether the token is known to lack the permission. A kept token may be older than the grant."""
        if self.permissions is not None and permission not in self.permissions and self.renew_token:
            token, self.renew_token = self.renew_token(), None
            self._connect(token.token)
            self.permissions = token.permissions
        return self.permissions is not None and permission not in self.permissions

    def look_up_repository(self) -> None:
        """Complete a repository of which only a name is known."""
        self.repository = self._api.get(Repository, self._root)

    def count_issues(self) -> int:
        query = f"repo:{self.repository.full_name} is:issue"
        return self._api.get(Count, "/search/issues", q=query, per_page=1).total_count

    def issue(self, number: int) -> Issue:
        issue = self._api.get(Issue, f"{self._root}/issues/{number}")
        # A redirect is followed unseen, so only the answer shows that something moved.
        if not self.holds(issue):
            self.follow_rename()
        if not self.holds(issue) or issue.number != number:
            raise Gone(f"issue {number} was transferred")
        return issue

    def issues(self, most: int | None = None) -> Iterator[Issue]:
        """The open and closed issues, newest first. Pull requests are left out, but count towards `most`."""
        listed = islice(self._api.pages(Issue, f"{self._root}/issues", state="all"), most)
        return (issue for issue in listed if issue.pull_request is None)

    def comments(
        self, number: int, *, most_pages: int = sys.maxsize, since: datetime | None = None
    ) -> tuple[Comment, ...]:
        """An issue's comments.

        Past `most_pages`, the middle is left out. `since` gives only those written or edited later.
        """
        query = {"since": f"{since.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"} if since else {}
        return tuple(self._api.ends(Comment, f"{self._root}/issues/{number}/comments", most_pages, **query))

    def hidden_among(self, comments: Sequence[Comment]) -> set[int] | None:
        """The ids of the comments, of up to 100, that are hidden as spam or the like, or None if unknown."""
        query = "query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment { isMinimized } } }"
        with suppress(NotFound, GithubException):
            if data := self._api.query(query, {"ids": [comment.node_id for comment in comments]}):
                nodes = zip(comments, data["nodes"], strict=True)
                return {comment.id for comment, node in nodes if not node or node["isMinimized"]}
        return None

    def events(self, number: int) -> tuple[IssueEvent, ...]:
        with suppress(NotFound):
            return tuple(self._api.ends(IssueEvent, f"{self._root}/issues/{number}/events", EVENT_PAGES))
        return ()

    def timeline(self, number: int) -> Iterator[TimelineEvent]:
        with suppress(NotFound):
            yield from self._api.pages(TimelineEvent, f"{self._root}/issues/{number}/timeline")

    def pulls_with(self, commit: str) -> Iterator[Pull]:
        with suppress(NotFound):
            yield from self._api.pages(Pull, f"{self._root}/commits/{quote(commit, safe='')}/pulls")

    def releases(self) -> Iterator[PublishedRelease]:
        """The latest releases."""
        pages = self._api.heavy_pages(PublishedRelease, f"{self._root}/releases", RELEASE_PAGE_SIZES)
        with suppress(NotFound):
            yield from chain.from_iterable(islice(pages, RELEASE_PAGES))

    def release(self, tag: str | None) -> PublishedRelease:
        """The release with that tag, or else the latest."""
        which = f"tags/{quote(tag, safe='')}" if tag else "latest"
        return self._api.get(PublishedRelease, f"{self._root}/releases/{which}")

    def workflow_jobs(self, run: int, attempt: int | None) -> Iterator[WorkflowJob]:
        """The jobs of one attempt of a run, or else of the latest."""
        which = f"{run}/attempts/{attempt}" if attempt else run
        return self._api.pages(WorkflowJob, f"{self._root}/actions/runs/{which}/jobs", under="jobs")

    def workflow_job(self, job: int) -> WorkflowJob:
        return self._api.get(WorkflowJob, f"{self._root}/actions/jobs/{job}")

    def tree(self, name: str, *, recursive: bool) -> GitTree | None:
        """The tree with that hash or of that branch. None if the repository is empty."""
        query = {"recursive": "1"} if recursive else {}
        try:
            with suppress(NotFound):
                return self._api.get(GitTree, f"{self._root}/git/trees/{quote(name)}", **query)
        except GithubException as error:
            if error.status != 409:  # the repository is empty
                raise
        return None

    def blob(self, sha: str) -> bytes:
        return self._api.get(Blob, f"{self._root}/git/blobs/{quote(sha, safe='')}").data

    def can_write(self, login: str) -> bool:
        if login not in self._writers:
            try:
                found = self._api.get(Permission, f"{self._root}/collaborators/{quote(login)}/permission")
                self._writers[login] = found.permission in ("admin", "write")
            except NotFound:
                self._writers[login] = False
        return self._writers[login]

    def any_can_write(self, logins: Iterable[str]) -> bool:
        """Whether any of them has write access.

        Give the likeliest first: of a crowd, the rest are only sought in the list of writers.
        """
        people = dict.fromkeys(logins)
        if any(self._writers.get(login) for login in people):
            return True
        unknown = [login for login in people if login not in self._writers]
        if len(unknown) > self._lookups_left and not self._listed_writers.isdisjoint(unknown):
            return True
        for login in unknown[: self._lookups_left]:
            self._lookups_left -= 1
            if self.can_write(login):
                return True
        return False

    def file(self, path: str, ref: str | None = None) -> Entry | None:
        """The file at that commit, or else on the default branch. None if there is none."""
        found = self._contents(path, ref)
        return Entry.model_validate(found) if isinstance(found, dict) else None

    def folder(self, path: str) -> list[Entry]:
        found = self._contents(path, None)
        return [Entry.model_validate(entry) for entry in found] if isinstance(found, list) else []

    def files(self, paths: Sequence[str], ref: str | None = None) -> list[Entry]:
        """The files that exist at these paths, read in few requests."""
        found = batches.read_files(self._api, self.repository, paths, ref)
        files = (found[path] if path in found else self.file(path, ref) for path in paths)
        return [file for file in files if file]

    def folders(self, paths: Sequence[str]) -> dict[str, list[Entry]]:
        found = batches.list_folders(self._api, self.repository, paths)
        return {path: found[path] if path in found else self.folder(path) for path in paths}

    def changed_files(self, number: int) -> Iterator[ChangedFile]:
        return self._api.pages(ChangedFile, f"{self._root}/pulls/{number}/files")

    def has_check_run(self, sha: str, name: str) -> bool:
        with suppress(NotFound):
            runs = self._api.get(Count, f"{self._root}/commits/{sha}/check-runs", check_name=name)
            return runs.total_count > 0
        return False

    def checked_pull(self, sha: str, name: str) -> int | None:
        """The pull request that our check of that commit was for."""
        path = f"{self._root}/commits/{sha}/check-runs"
        runs = islice(self._api.pages(CheckRun, path, under="check_runs", check_name=name), PAGE)
        noted = next((run.pull for run in runs if run.pull), None)
        return noted or next((pull.number for pull in self.pulls_with(sha)), None)

    def add_check_run(
        self, sha: str, name: str, conclusion: str, output: dict[str, Any], pull: int | None = None
    ) -> None:
        run = {"name": name, "head_sha": sha, "status": "completed", "conclusion": conclusion}
        if pull:  # for a re-run, whose event names no pull request if it is from a fork
            run["external_id"] = str(pull)
        self._write("POST", "/check-runs", run | {"output": output})

    def add_comment(self, number: int, body: str) -> Comment:
        return Comment.model_validate(self._write("POST", f"/issues/{number}/comments", {"body": body}))

    def edit_comment(self, comment_id: int, body: str) -> None:
        with suppress(NotFound):  # a person has deleted it
            self._write("PATCH", f"/issues/comments/{comment_id}", {"body": body})

    def react(self, comment_id: int, content: str) -> bool:
        """Add a reaction. Returns False if the comment is not there."""
        with suppress(NotFound):
            self._write("POST", f"/issues/comments/{comment_id}/reactions", {"content": content})
            return True
        return False

    def ensure_label(self, name: str, color: str, description: str) -> None:
        """Create a label, unless the repository has one of that name."""
        with suppress(NotFound):
            self._api.send("GET", f"{self._root}/labels/{quote(name, safe='')}")
            return
        try:
            with suppress(NotFound):
                self._write("POST", "/labels", {"name": name, "color": color, "description": description})
        except GithubException as error:
            if error.status != 422:  # another job has just created it
                raise

    def add_label(self, number: int, name: str) -> None:
        self._write("POST", f"/issues/{number}/labels", {"labels": [name]})

    def remove_label(self, number: int, name: str) -> None:
        with suppress(NotFound):
            self._write("DELETE", f"/issues/{number}/labels/{quote(name, safe='')}")

    def holds(self, issue: Issue | Referrer) -> bool:
        return issue.repository_url is None or issue.repository_url.lower().endswith(self._root.lower())

    @property
    def _root(self) -> str:
        return f"/repos/{self.repository.full_name}"

    @lazy_property
    def _listed_writers(self) -> set[str]:
        listed = self._api.pages(Collaborator, f"{self._root}/collaborators", permission="push")
        try:
            with suppress(NotFound):
                return {each.login for each in islice(listed, WRITER_PAGES * PAGE) if each.permissions.push}
        except GithubException as error:
            if error.status != 403:  # a person's token needs write access itself
                raise
        return set()

    def _connect(self, token: str | None) -> None:
        self.token = token
        self._api = Api(self.settings.github_api_url, Auth.Token(token) if token else None)

    def follow_rename(self) -> None:
        self.repository = self._api.get(Repository, f"/repositories/{self.repository.id}")

    def _contents(self, path: str, ref: str | None) -> Any:
        with suppress(NotFound):
            query = {"ref": ref} if ref else {}
            return self._api.send("GET", f"{self._root}/contents/{quote(path)}", **query)
        return None

    def _write(self, verb: str, path: str, body: object = None) -> Any:
        try:
            return self._api.send(verb, self._root + path, body)
        except Moved:
            # A second redirect means that the issue moved, not the repository, and ends the job.
            self.follow_rename()
            return self._api.send(verb, self._root + path, body)
