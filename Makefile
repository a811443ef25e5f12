PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: lab app test notebooks

lab: $(VENV)/.installed
	$(BIN)/mastermind-kit lab $(ARGS)

app: $(VENV)/.installed
	$(BIN)/mastermind-kit app $(ARGS)

test: $(VENV)/.testable
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tests/chromium.py
	$(BIN)/pytest -n 2 --dist loadscope $(ARGS)

notebooks: $(VENV)/.installed
	$(BIN)/python scripts/run_notebooks.py $(ARGS)

# Even an editable install copies Voila's template, so a change to it means installing again.
$(VENV)/.installed: pyproject.toml $(wildcard voila-template/*)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mastermind-kit needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.testable: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
