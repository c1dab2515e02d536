"""Each run is a process of its own, on a copy of the package whose files can be changed."""

import shutil
import subprocess
import sys

import pytest

from bot.compiled import HOME

SCRIPT = """
import sys
from bot.resources import RULES, load_yaml
print(load_yaml(RULES / "words.yml")["word"], "parsed" if "yaml" in sys.modules else "kept")
"""


@pytest.fixture
def package(tmp_path):
    for folder in ("bot", "rules", "data"):
        (tmp_path / folder).mkdir()
    for name in ("__init__.py", "compiled.py", "resources.py"):
        shutil.copy(HOME / "bot" / name, tmp_path / "bot")
    (tmp_path / "rules/words.yml").write_text("word: old")
    return tmp_path


def run(package):
    return subprocess.check_output([sys.executable, "-E", "-c", SCRIPT], cwd=package, text=True).split()


def test_a_file_is_parsed_again_only_after_it_or_the_code_has_changed(package):
    assert [run(package), run(package)] == [["old", "parsed"], ["old", "kept"]]
    (package / "rules/words.yml").write_text("word: new")
    assert [run(package), run(package)] == [["new", "parsed"], ["new", "kept"]]
    (package / "bot/other.py").touch()
    assert run(package) == ["new", "parsed"]


def test_a_damaged_entry_is_replaced(package):
    run(package)
    (entry,) = package.rglob("*.pickle")
    entry.write_bytes(entry.read_bytes().replace(b"old", b"odd"))
    assert [run(package), run(package)] == [["old", "parsed"], ["old", "kept"]]


def test_a_folder_that_cannot_be_written_only_costs_time(package):
    (package / "bot/__pycache__").touch()  # permissions would not stop root
    assert [run(package), run(package)] == [["old", "parsed"], ["old", "parsed"]]
