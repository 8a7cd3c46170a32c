# Each target does its own set-up: Pango, the virtual environment and the locked dependencies.
PYTHON ?= python3
BIN := .venv/bin
PAGE_CORES ?= default
BYTECODE ?= --compile-bytecode
INSTALL := $(BIN)/uv pip install --quiet --python .venv $(BYTECODE)

.PHONY: pack test lint docs references bench check-pages check-install check-versions check-reading \
	setup pango browsers lock

pack: setup
	$(BIN)/printkit build $(ARGS)

test: setup browsers
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the generated pages and pictures. ARGS=--text leaves the pictures alone.
docs: setup
	$(BIN)/python -m scripts.manual $(ARGS)

# Shows how the pages and the gallery differ from their reference pictures. ARGS=--accept accepts.
references: setup
	$(BIN)/python -m scripts.references $(ARGS)

check-pages: export PYTHON_CPU_COUNT ?= $(PAGE_CORES)
check-pages: setup
	$(BIN)/python -m scripts.check_pages

check-install: setup
	scripts/check-install.sh

check-versions: setup
	scripts/check-versions.sh

# Needs Java, and veraPDF or micromamba.
check-reading: setup
	scripts/check-reading.sh

# ARGS=crowd times 1,000 Survivors instead, which takes some minutes.
bench: setup
	$(BIN)/python -m benchmarks $(ARGS)

setup: pango .venv/installed

pango:
	@sh scripts/install-pango.sh

browsers: pango
	@sh scripts/install-browsers.sh

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint requirements.lock uv
	$(INSTALL) --requirement requirements.lock
	$(INSTALL) --no-deps --no-build-isolation --editable .
	touch $@

# Run it after changing the dependencies in pyproject.toml.
lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev pyproject.toml --output-file requirements.lock
