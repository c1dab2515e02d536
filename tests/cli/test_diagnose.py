import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import run
from tests.rules import LOOKUP, RULE

EXAMPLES = Path(__file__).parents[2] / "examples"
ISSUE = f"# Décodeur won't load\n\nIt says:\n\n```\n{LOOKUP}\n```\n"


def as_json(*arguments, **options):
    return json.loads(run("diagnose", *arguments, "--format", "json", **options).stdout)


def test_the_demo_proves_its_cause_from_the_dll():
    diagnosis = as_json(EXAMPLES / "issue.md", EXAMPLES / "decoder.zip")
    assert (diagnosis["schema"], diagnosis["category"]) == (1, "missing-symbol")
    assert "symbol-spelled-differently" in [finding["check"] for finding in diagnosis["findings"]]
    assert (diagnosis["recipes"][0]["cause"], diagnosis["recipes"][0]["certainty"]) == (
        "name-mangling",
        "proved",
    )
    text = run("diagnose", EXAMPLES / "issue.md", EXAMPLES / "decoder.zip").stdout
    assert "?create_delegate@@" in text
    assert "<details>" not in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_an_issue_file_as_people_save_it_reads_like_a_clean_one(tmp_path, encoding, newline):
    (tmp_path / "issue.md").write_bytes(ISSUE.replace("\n", newline).encode(encoding))
    clean = as_json("-", input=ISSUE)
    assert clean["signals"][0]["line"] == 6
    assert as_json(tmp_path / "issue.md") == clean


def test_a_folder_of_attachments_is_read(tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "run.log").write_text(LOOKUP)
    assert as_json("-", tmp_path / "logs", input="See the log.")["signals"][0]["source"] == "logs/run.log"


def test_own_rules_and_the_explanation(tmp_path):
    (tmp_path / "decoder.yaml").write_text(RULE)
    shown = run("diagnose", "-", "--rules", tmp_path, "--explain", "--format", "markdown", input=ISSUE).stdout
    assert "`decoder_create_v2` arrived in runtime 14." in shown
    assert "**Matched:**" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["diagnose", "absent.md"], "absent.md: No such file"),
        (["diagnose", "-", "absent.zip"], "absent.zip"),
        (["diagnose", "-", "--format", "xml"], "xml"),
        (["diagnose", "x" * 300], "xxx"),
        (["--bogus"], "--bogus"),
        (["diagnose", "."], ".: "),
        (["backtest", "absent.jsonl"], "absent.jsonl"),
        (["rules", "show", "absent"], "no rule has the id 'absent'"),
    ],
)
def test_bad_usage_gets_one_line_and_exit_2(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert message in line


def test_a_text_only_diagnosis_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "diagnose", "-"]
    for _ in ("the first may compile the rules", "the second counts"):
        finished = subprocess.run(command, input=LOOKUP, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "re2" in imported
    assert not imported & {"sklearn", "numpy", "lief", "flask", "github", "dbos", "sqlalchemy"}
    assert not imported & {
        "yaml",
        "bot.checks",
        "pydantic.plugin._loader",
    }  # the last comes with any validator


def test_a_legacy_code_page_and_another_programs_settings_do_no_harm():
    command = [sys.executable, "-m", "bot", "diagnose", "-", "--format", "markdown"]
    settings = os.environ | {"PYTHONIOENCODING": "cp1252", "LOG_LEVEL": "trace", "PORT": "tcp://db:80"}
    finished = subprocess.run(command, input=LOOKUP.encode(), env=settings, capture_output=True, check=True)
    assert "👎" in finished.stdout.decode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"symsleuth_doctor": 1}', "a doctor's report"), (b"\x7fELF" + bytes(60), "not text")],
)
def test_an_attachment_given_as_a_comment_is_refused(data, cause, tmp_path):
    (tmp_path / "file").write_bytes(data)
    result = run("diagnose", "-", "--comment", tmp_path / "file", input=ISSUE)
    assert result.exit_code == 2
    assert f"{cause}; give it as an attachment instead" in result.stderr
