PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: build test lint lint-js check-wheels soak bench lock clean

build: .venv/installed
	$(BIN)/cardwright build

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-js: .ci/eslint/node_modules/.package-lock.json
	.ci/eslint/node_modules/.bin/eslint --config .ci/eslint/eslint.config.js --max-warnings 0 src

check-wheels: .venv/installed-dev
	bash .ci/check-wheels

soak: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --quiet -m soak --soak

bench: .venv/installed-bench
	$(BIN)/python bench/run.py

lock: .venv/installed-dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock

clean:
	rm -rf .venv .ci/eslint/node_modules dist build/*

.ci/eslint/node_modules/.package-lock.json: .ci/eslint/package-lock.json
	cd .ci/eslint && npm ci --ignore-scripts --no-audit --no-fund --loglevel error

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("cardwright needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/installed-%: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	$(BIN)/python -m compileall -q src
	@touch $@ .venv/installed
