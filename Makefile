PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PORT ?= 8000
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
SCRIPTS := $(shell find mastermind_kit -name '*.js')

.PHONY: lab app site test notebooks bench bench-class bench-site site-start site-check site-versions hub-check grader-check browsers-check

lab: $(VENV)/.installed
	$(BIN)/mastermind-kit lab $(ARGS)

app: $(VENV)/.installed
	$(BIN)/mastermind-kit app $(ARGS)

site: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable '.[site]'
	$(BIN)/mastermind-kit site mastermind-site --force $(ARGS)
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory mastermind-site

# The tests start hundreds of kernels, so bytecode is kept even where a machine says not to.
test: $(VENV)/.testable $(VENV)/colab
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(DENO) lint --config tests/deno.json $(SCRIPTS)
	$(DENO) check --config tests/deno.json $(SCRIPTS)
	$(BIN)/python tests/chromium.py
	PYTHONDONTWRITEBYTECODE= COLAB_PACKAGES=$(abspath $(VENV)/colab) $(BIN)/pytest -n 4 --dist loadscope --no-loadscope-reorder $(ARGS)

# The versions that Colab has, which pip would not put beside JupyterLab.
$(VENV)/colab: | $(VENV)/.testable
	$(BIN)/pip install --quiet --no-deps --target $@ traitlets==5.7.1 ipython==7.34.0 backcall decorator pickleshare

notebooks: $(VENV)/.installed
	$(BIN)/python tests/run_notebooks.py $(ARGS)

bench: $(VENV)/.testable .venv-peers/.installed
	$(BIN)/python benchmarks/solver.py .venv-peers/bin/python

bench-class: $(VENV)/.testable
	$(BIN)/python tests/chromium.py
	PYTHONPATH=tests $(BIN)/python benchmarks/classroom.py
	PYTHONPATH=tests $(BIN)/python benchmarks/hand_ins.py

bench-site: $(VENV)/.testable .venv-pyodide
	$(BIN)/python tests/chromium.py
	PYTHONPATH=tests $(BIN)/python benchmarks/in_browser.py .venv-pyodide

# The site, with a real Python in the browser: every screen, hosts that misbehave, and the build.
site-start: $(VENV)/.testable .venv-pyodide
	$(BIN)/python tests/chromium.py
	PYODIDE=.venv-pyodide $(BIN)/pytest -n 2 tests/integration/site/check_*.py $(ARGS)

# The reduced Pyodide draws no plots, so they are tested here with the matplotlib of the full one.
site-check: $(VENV)/.testable .venv-pyodide
	$(BIN)/python tests/chromium.py
	PYODIDE=.venv-pyodide $(BIN)/pytest tests/integration/check_site.py $(ARGS)
	test -d .venv-matplotlib || $(BIN)/pip install --quiet --no-deps --target .venv-matplotlib matplotlib==3.10.8
	PYTHONPATH=$(CURDIR)/.venv-matplotlib $(BIN)/pytest tests/plots tests/activities notebooks

# The versions that the GitHub workflow builds with. Renew them after `make site-start` has passed in a new .venv.
site-versions: $(VENV)/.testable
	$(BIN)/python tests/integration/site_versions.py > .github/site-versions.txt

# Needs npm.
.venv-pyodide: | $(VENV)/.testable
	$(BIN)/python tests/integration/reduced_pyodide.py $@

# Needs Node.js, for JupyterHub's proxy. The kit is installed afresh each time, as a school would.
hub-check:
	test -x .venv-hub/bin/pip || $(PYTHON) -m venv .venv-hub
	.venv-hub/bin/pip install --quiet '.[test]' jupyterhub
	npm install --silent --prefix .venv-hub configurable-http-proxy
	.venv-hub/bin/python tests/chromium.py
	.venv-hub/bin/pytest tests/integration/check_hub.py

# Needs micromamba, and Debian's webkit2gtk-driver, libdbus-glib-1-2, xvfb and xauth.
browsers-check: $(VENV)/.testable .venv-pyodide
	test -d .venv-firefox || micromamba create -qy -p ./.venv-firefox -c conda-forge firefox=115 geckodriver=0.34
	$(BIN)/pip install --quiet selenium
	PYODIDE=.venv-pyodide FIREFOX_PREFIX=.venv-firefox xvfb-run -a $(BIN)/pytest -s tests/integration/check_browsers.py

grader-check:
	test -x .venv-grader/bin/pip || $(PYTHON) -m venv .venv-grader
	.venv-grader/bin/pip install --quiet . hypothesis nbgrader nbval pytest
	.venv-grader/bin/pytest tests/integration/check_nbgrader.py

# mastermind-ai asks for Python 3.12, but the one module that the benchmark uses runs on 3.11.
.venv-peers/.installed:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet pymastermind==1.2 JPype1 rich
	.venv-peers/bin/pip install --quiet --no-deps --ignore-requires-python mastermind-ai==2.2.2
	touch $@

# Even an editable install copies Voila's template, so a change to it means installing again.
$(VENV)/.installed: pyproject.toml $(wildcard notebooks/template/*)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mastermind-kit needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.testable: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
