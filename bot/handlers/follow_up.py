"""Adds what the project knows, after the plain diagnosis is out: schedule, look_up, then publish."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from bot.diagnose import conclude
from bot.github import RepositoryClient
from bot.github.marker import CommentMarker, digest
from bot.github.project import HostedProject
from bot.github.resources import Repository
from bot.handlers.follow_up_jobs import FollowUpRequest, FollowUpResult, Snapshot
from bot.handlers.host import Host
from bot.handlers.issue import policy, publishing
from bot.handlers.issue.assessment import Assessment, is_recorded
from bot.handlers.issue.context import IssueContext, OwnComment
from bot.handlers.repository.config import Config
from bot.handlers.repository.own_rules import rules_with
from bot.knowledge import Case
from bot.model import Diagnosis
from bot.project import worth_consulting
from bot.registry import add_registry_facts, shows_wheels
from bot.reply import render_markdown
from bot.settings import Settings

log = logging.getLogger(__name__)
MOST_TEXT = 32 * 1024 * 1024  # of a report and its logs, which wait in the queue


def is_due(assessment: Assessment, case: Case) -> bool:
    context = assessment.context
    small = sum(len(passage.data) for passage in case.passages) <= MOST_TEXT
    reads_wheels = _may_read_wheels(context.host.settings, context.config, context.client.repository)
    # Faulty settings may be the very ones that turn releases off.
    return (
        bool(context.host.later)
        and (worth_consulting(assessment.diagnosis) or (reads_wheels and shows_wheels(case)))
        and small
        and not context.config_faults
        and not context.awaits_a_file  # the attempt that reads it is followed up
    )


def schedule(
    assessment: Assessment, case: Case, *, by_command: bool = False, notes: Sequence[str] = ()
) -> None:
    context = assessment.context
    if not context.host.later or not is_due(assessment, case):
        return
    standing = context.standing_comment(assessment.subject)
    snapshot = Snapshot(
        job=context.job,
        repository=context.client.repository,
        issue=context.thread.issue,
        config=context.config,
        subject=assessment.subject,
        report=context.report_digest(assessment.subject),
        files=assessment.files,
        plain=assessment.diagnosis,
        comment_id=standing.comment.id if standing else None,
        was_informed=bool(standing and standing.marker.informed),
        asked=by_command,
        notes=tuple(notes),
    )
    context.host.later(FollowUpRequest(occasion=snapshot, case=case, rule_files=context.own_rules.listing))


def look_up(request: FollowUpRequest, host: Host, client: RepositoryClient) -> FollowUpResult | None:
    """The diagnosis with the project's facts, or None if they change nothing."""
    snapshot, config = request.snapshot, request.snapshot.config
    rules = rules_with(host.rules.read(client, request.rule_files).recipes, config, host.settings)
    project = HostedProject(
        client, snapshot.issue.number, config.releases, host.cache, host.index, quote_fixes=config.quote_fixes
    )
    with closing(project):
        case, refusals = _with_wheels(request, host)
        informed = conclude(case, rules, project, plain=snapshot.plain if case is request.case else None)
    result = FollowUpResult(
        occasion=snapshot, informed=informed, interrupted=project.interrupted or bool(refusals)
    )
    return result if _addition(result) or snapshot.was_informed else None


def publish(result: FollowUpResult, context: IssueContext) -> None:
    snapshot = result.snapshot
    standing = context.standing_comment(snapshot.subject)
    plain = Assessment(context, snapshot.subject, snapshot.plain, standing, snapshot.files)
    informed = replace(plain, diagnosis=result.informed)
    if standing and standing.marker.informed and not is_recorded(context, standing):
        publishing.settle(context, snapshot.subject)  # an earlier attempt was cut off after posting
        informed.record("commented", None)
    if reason := _reason_not_to_publish(snapshot, context, standing):
        log.info("Leaving out the project's part: %s", reason)
        return
    # The rest of the marker stays that of the plain diagnosis, which the next one is compared with.
    text, offer = _text(snapshot, plain, informed) if standing else None, result.informed.offer
    marker = plain.edited_marker(text, offer) if text else plain.marker(offer=offer)
    if addition := _addition(result):
        marker = marker.model_copy(update={"informed": addition, "failure": plain.failure})
    if standing is None:
        if (reply := informed.automatic_reply()) and publishing.post_automatic(context, marker, reply):
            informed.record("commented", reply)
    elif text and _is_outdated(standing.marker, marker, result):
        publishing.edit(context, standing.comment.id, marker, text)
        informed.record("edited", text)


def _may_read_wheels(settings: Settings, config: Config, repository: Repository) -> bool:
    """A private repository has to agree, since its reports' package names would leave it."""
    return settings.wheels_online and (not repository.private if config.online is None else config.online)


def _with_wheels(request: FollowUpRequest, host: Host) -> tuple[Case, tuple[str, ...]]:
    snapshot, settings = request.snapshot, host.settings
    if not _may_read_wheels(settings, snapshot.config, snapshot.repository):
        return request.case, ()
    # A slow index must leave time for the project.
    seconds = min(settings.wheels_seconds, settings.project_seconds / 2)
    within = settings.model_copy(update={"wheels_seconds": seconds})
    case, refusals = add_registry_facts(request.case, within, host.cache)
    for reason in refusals:
        log.info("Not read: %s", reason)
    return case, refusals


def _addition(result: FollowUpResult) -> str:
    """A digest of the informed reply, or nothing if it is the plain one."""
    if result.informed == result.snapshot.plain:
        return ""
    informed = _shown(result.informed)
    return "" if informed == _shown(result.snapshot.plain) else digest(informed)


def _shown(diagnosis: Diagnosis) -> str | None:
    return render_markdown(diagnosis, asked=True)


def _reason_not_to_publish(
    snapshot: Snapshot, context: IssueContext, standing: OwnComment | None
) -> str | None:
    if (standing.comment.id if standing else None) != snapshot.comment_id:
        return "the comment was replaced or deleted"
    if context.report_digest(snapshot.subject) != snapshot.report:
        return "the report has changed"
    if snapshot.asked:
        return None
    if context.config.mode != "comment":
        return "the settings no longer allow comments"
    if standing is None:
        return policy.reason_to_stay_out(context) or policy.reason_to_defer(context)
    # An edit notifies nobody, and only completes what was said before any maintainer answered.
    return (
        "the issue is closed"
        if context.thread.issue.state == "closed"
        else policy.reason_it_is_unwelcome(context)
    )


def _is_outdated(old: CommentMarker, new: CommentMarker, result: FollowUpResult) -> bool:
    if (old.result, old.informed) == (new.result, new.informed):
        return False
    # What was found before is not given up because GitHub failed this time.
    return not (result.interrupted and old.informed and old.result == new.result)


def _text(snapshot: Snapshot, plain: Assessment, informed: Assessment) -> str | None:
    if snapshot.asked:
        return informed.requested_reply(*snapshot.notes)
    reply = informed.automatic_reply()
    if reply is None and plain.automatic_reply():
        return informed.requested_reply()  # the project's files speak against what was said
    if reply is None and not snapshot.was_informed and not (plain.previous and plain.previous.marker.answers):
        return None
    return informed.revised_reply(reply)
