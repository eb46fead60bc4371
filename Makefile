# Every target sets up what it needs in .venv. Pass flags with ARGS, as in
#   make run ARGS="dogs --panel ws2812-16x16"
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The computer's own npm if it has one, else the one that Picofair fetches.
NPM := $(BIN)/python -c "import sys; from picofair_desktop.interpreters.fetching import npm; \
	sys.exit(npm(*sys.argv[1:]).returncode)"
STUBS := .venv/micropython-stubs
CHIP := host/picofair_desktop/chip/rp2040
PAGE := host/picofair_desktop/web

PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal
LINTS := lint-page lint-chip lint-desktop lint-firmware lint-style

.PHONY: run web flash mirror quick test lint $(LINTS) test-chip soak bench animation catalogues lock

run: .venv/ready
	@$(BIN)/picofair play $(ARGS)

web flash mirror: .venv/ready
	@$(BIN)/picofair $@ $(ARGS)

# About a minute on two cores, with no browser.
quick: .venv/dev-ready
	@$(MAKE) --no-print-directory -j lint-style lint-desktop lint-firmware
	$(PYTEST) @tests/quick.txt $(ARGS)

test: lint
	$(PYTEST) $(ARGS)

lint: .venv/dev-ready $(CHIP)/node_modules/.package-lock.json $(PAGE)/node_modules/.package-lock.json
	@$(MAKE) --no-print-directory -j $(LINTS)

lint-style:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

lint-desktop:
	$(BIN)/mypy shared portable host

lint-firmware:
	$(BIN)/mypy --config-file firmware/mypy.ini shared firmware

lint-chip:
	@$(NPM) run --silent --prefix $(CHIP) lint

lint-page:
	@$(BIN)/python -m picofair_desktop.web.typescript
	@$(NPM) run --silent --prefix $(PAGE) lint

test-chip: .venv/dev-ready
	$(PYTEST) -m chip $(ARGS)

soak: .venv/dev-ready
	$(PYTEST) -m soak $(ARGS)

bench: export PYTHONPATH := tests
bench: .venv/dev-ready
	$(PIP) --no-deps --upgrade --target .venv/peers -r requirements/peers.txt
	$(BIN)/python -m bench $(ARGS)

animation: .venv/ready
	$(BIN)/picofair replay examples/landing.picofair --gif docs/landing.gif

catalogues: .venv/ready
	$(BIN)/python -m picofair_desktop.languages.extraction

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group build -o requirements/run.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements/run.txt -o requirements/dev.txt

.venv/ready: pyproject.toml requirements/run.txt
	@echo "Setting up .venv ..."
	@$(PYTHON) -c "import sys; sys.exit('Picofair needs Python 3.11 or later' if sys.version_info < (3, 11) else 0)"
	@$(PYTHON) -m venv .venv
	@$(PIP) -r requirements/run.txt
	@$(PIP) --no-deps --no-build-isolation --editable .
	@echo ready > $@

# The stubs shadow the standard library's, so they get a folder of their own.
.venv/dev-ready: .venv/ready requirements/dev.txt requirements/micropython.txt
	$(PIP) -r requirements/dev.txt
	$(PIP) --no-deps --upgrade --target $(STUBS) -r requirements/micropython.txt
	@echo ready > $@

%/node_modules/.package-lock.json: %/package-lock.json | .venv/ready
	@$(NPM) ci --silent --prefix $*
