PYTHON ?= python3
BIN := .venv/bin
# The release that the tests are run on. Add pip options here to take a CPU-only build.
TORCH ?= torch==2.13.0

.PHONY: run test lint faults bench

run: .venv/.serving
	$(BIN)/brillig serve $(ARGS)

test: .venv/.developing
	$(BIN)/pytest $(ARGS)

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

faults: .venv/.developing
	$(BIN)/pytest -m slow $(ARGS)

bench: .venv/.developing
	$(BIN)/python tests/bench/versus_rasa.py $(DATA) $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.serving: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.developing: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet $(TORCH)
	$(BIN)/pip install --quiet --editable '.[train,rasa,dev]'
	touch $@ .venv/.serving
