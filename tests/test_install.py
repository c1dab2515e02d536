"""The built package, in a new environment away from the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
import requests

from tests.service.harness import clean_environment

ROOT = Path(__file__).parents[1]
SHIPPED = {"bot": "bot", "rules": "bot/rules", "data": "bot/data", "docs": "bot/docs"}


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in (ROOT / "bot").rglob("*.py")}
    assert set(listed) == found | {"bot.rules", "bot.data", "bot.docs"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    subprocess.run([sys.executable, "-m", "build", source], check=True, capture_output=True)
    return next(source.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def symsleuth(wheel, tmp_path_factory):
    environment = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    pip = [environment / "bin/pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--constraint", ROOT / "requirements.txt", wheel], check=True)
    return environment / "bin/symsleuth"


@pytest.mark.install
def test_the_wheel_holds_every_file(wheel):
    expected = {
        f"{place}/{file.relative_to(ROOT / folder).as_posix()}"
        for folder, place in SHIPPED.items()
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and file.suffix != ".md" and "__pycache__" not in file.parts and folder != "docs"
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {*expected, "bot/docs/rules.md"} - set(archive.namelist()) == set()


@pytest.mark.install
def test_it_diagnoses_and_checks_its_rules(symsleuth, tmp_path):
    def run(*arguments):
        return subprocess.run([symsleuth, *arguments], cwd=tmp_path, check=True, capture_output=True).stdout

    example = (ROOT / "examples/issue.md", ROOT / "examples/decoder.zip")
    assert json.loads(run("diagnose", *example, "--format", "json"))["recipes"][0]["certainty"] == "proved"
    assert b" 0 faults" in run("rules", "check")


@pytest.mark.install
def test_it_serves_its_pages(symsleuth, tmp_path):
    settings = clean_environment() | {"PORT": "0"}
    with subprocess.Popen(
        [symsleuth, "serve"], cwd=tmp_path, env=settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url, link = (server.stdout.readline().split()[-1] for _ in range(2))
            assert requests.get(f"{url}/healthz", timeout=30).ok
            assert "Try it" in requests.Session().get(link, timeout=30).text
        finally:
            server.terminate()
