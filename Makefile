PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test faults lint bench

run: $(VENV)/.has-run
	$(BIN)/unotable run --or-demo

# Without cached bytecode, each worker would compile every test again.
test: $(VENV)/.has-test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto

faults: $(VENV)/.has-test
	UNOTABLE_KILLS=200 $(BIN)/pytest -q -s tests/faults

bench: $(VENV)/.has-test $(VENV)/.has-bench
	$(BIN)/python -m tests.bench

lint: $(VENV)/.has-test $(VENV)/.has-lint node_modules/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node_modules/.bin/eslint .
	node_modules/.bin/prettier --check "tgbot/**/*.{js,css}"
	node_modules/.bin/tsc --checkJs --strict --noEmit

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "UNO Table needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	@touch $@

node_modules/.has-lint: package.json
	@command -v npm >/dev/null || { echo "make lint needs Node 18.18 or newer, with npm" >&2; exit 1; }
	npm install --include=dev --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
