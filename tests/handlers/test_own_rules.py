import math

import pytest

from tests.fake_github import Fault
from tests.github.helpers import connect
from tests.handlers.helpers import LICENCE_ERROR, RULES, Bot, rule


def reply(bot, repository):
    return "".join(comment.body for comment in bot.opens(repository, LICENCE_ERROR).comments)


def test_a_repositorys_rule_answers_any_kind_of_issue_there_and_nowhere_else(bot, github, repository):
    repository.files[f"{RULES}/editor/licence.yaml"] = rule()
    assert "Start the licence server." in reply(bot, repository)
    assert repository.issues[1].labels == []
    assert reply(bot, github.add_repository("acme/other")) == ""


def test_a_push_takes_effect_on_every_worker(github, repository):
    workers = [Bot(github), Bot(github)]
    for fix in ("Start it.", "Reboot it."):
        repository.push({f"{RULES}/licence.yml": rule(fix=fix)})
        assert [fix in reply(worker, repository) for worker in workers] == [True, True]
    repository.files.clear()
    assert reply(workers[0], repository) == ""


def test_only_changed_files_are_fetched_again(bot, github, repository):
    repository.push(
        {f"{RULES}/a.yml": rule("first"), f"{RULES}/b.yml": rule("second"), f"{RULES}/README.md": b""}
    )
    reply(bot, repository)
    github.calls.clear()
    repository.push({f"{RULES}/b.yml": rule("third")})
    reply(bot, repository)
    reply(bot, repository)
    assert [call.path.rpartition("/")[2] for call in github.calls if f"{RULES}/" in call.path] == ["b.yml"]


def test_a_pull_requests_rules_are_not_live(bot, repository):
    bot.hears(repository.add_pull({f"{RULES}/licence.yml": rule()}).opened())
    assert reply(bot, repository) == ""


def test_broken_files_stop_no_others_and_are_reported_to_whoever_asks(bot, repository):
    repository.files |= {
        f"{RULES}/a.yml": b"id: a\ntitle: [",
        f"{RULES}/big.yml": b"#" * 300_000,
        f"{RULES}/licence.yml": rule(),
    }
    unasked = reply(bot, repository)
    assert ("Start the licence server." in unasked, "a.yml" in unasked) == (True, False)
    issue = repository.issues[1]
    bot.hears(issue.comment("/diagnose"))
    assert f"`{RULES}/a.yml`, line 2" in issue.comments[-1].body
    assert "big.yml`, line 1: `the file is larger than 256 KB" in issue.comments[-1].body


def test_files_past_the_number_of_rules_are_not_even_fetched(github, repository):
    repository.files |= {f"{RULES}/a.yml": rule("first"), f"{RULES}/b.yml": rule("second")}
    issue = repository.add_issue("It fails", LICENCE_ERROR)
    Bot(github, rules=1).hears(issue.comment("/diagnose"))
    assert "b.yml`, line 1: `the file takes the repository past 1 rules" in issue.comments[-1].body
    assert not any(call.path.endswith("b.yml") for call in github.calls)


def test_a_folder_too_long_for_github_to_list_is_reported(bot, repository):
    repository.files |= {f"{RULES}/{number}.txt": b"" for number in range(1001)}
    issue = repository.add_issue("It fails", LICENCE_ERROR)
    bot.hears(issue.comment("/diagnose"))
    assert "GitHub lists only 1,000 files a folder" in issue.comments[-1].body


def many_rules(count):
    return {
        f"{RULES}/team{n % 19}/r{n}.yml": rule(f"rule-{n}", f"Fix {n}.").replace(b"LIC-", b"LIC%d-" % n)
        for n in range(count)
    }


@pytest.mark.slow
def test_many_files_and_folders_take_few_requests(bot, github, repository):
    repository.files |= many_rules(300)
    assert "Fix 299." in bot.opens(repository, "It shows LIC299-1.").comments[0].body
    assert len(github.calls) < 15
    github.calls.clear()
    bot.hears(repository.add_pull(dict.fromkeys(many_rules(100), b"id: [")).opened())
    assert (repository.check_runs[0]["output"]["title"], len(github.calls) < 15) == ("100 faults", True)


@pytest.mark.parametrize("obstacle", ["UTF-16", "refused", "renamed"])
def test_what_a_batch_does_not_give_is_read_singly(bot, github, repository, obstacle):
    files = many_rules(4)
    repository.files |= (
        {path: data.decode().encode("utf-16") for path, data in files.items()}
        if obstacle == "UTF-16"
        else files
    )
    if obstacle == "refused":
        github.faults.append(Fault("graphql", 403, times=math.inf))
    with connect(bot.host.github, repository) as client:
        if obstacle == "renamed":
            repository.rename("acme/codec")
        assert bot.host.rules.load(client).files == repository.files
