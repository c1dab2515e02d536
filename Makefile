PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed
WHEELS := .cache/wheels/downloaded
WINDOWS := .cache/windows/built
# The tests start many processes, and each would compile our modules anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo run test test-slow lint lint-workflow test-install test-recipes test-registry test-browser test-github test-windows bench

$(READY): pyproject.toml requirements.txt requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c requirements.txt -c requirements-dev.txt --editable '.[dev]'
	touch $@

install: $(READY)

demo: $(READY)
	$(BIN)/symsleuth diagnose examples/barcode.md

run: $(READY)
	$(BIN)/symsleuth serve

test: $(READY)
	$(BIN)/pytest -q -n auto

test-slow: $(READY)
	$(BIN)/pytest -q -n auto -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-workflow:
	micromamba create --quiet --yes --prefix $(CURDIR)/.cache/actionlint --channel conda-forge actionlint
	.cache/actionlint/bin/actionlint examples/workflow.yml examples/doctor.yml

test-install: $(READY)
	$(BIN)/pytest -q -m install

test-recipes: $(READY)
	$(BIN)/pytest -q -n auto -m toolchains

test-registry: $(READY)
	$(BIN)/pytest -q -m registry

test-browser: $(READY)
	$(BIN)/pytest -q -m browser

test-github: $(READY)
	npm install --silent --no-save --no-package-lock --prefix .cache/octokit @octokit/openapi @octokit/webhooks-examples @octokit/graphql-schema
	$(BIN)/pytest -q -m github_spec

$(WINDOWS): requirements.txt scripts/build-windows tests/windows/bcryptprimitives.c | $(READY)
	PYTHON=$(BIN)/python scripts/build-windows $(@D)
	touch $@

test-windows: $(READY) $(WINDOWS)
	$(BIN)/pytest -q -m windows tests/windows

$(WHEELS): | $(READY)
	for platform in manylinux_2_28_x86_64 macosx_14_0_arm64; do \
		$(BIN)/pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
			--python-version 3.11 --platform $$platform --dest $(@D) onnxruntime==1.32.0 || exit; \
	done
	touch $@

bench: $(READY) $(WHEELS)
	$(BIN)/python -m benchmarks.speed $(dir $(WHEELS))*.whl
