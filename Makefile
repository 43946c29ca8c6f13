PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip --quiet --disable-pip-version-check
# -P keeps the checkout off the import path, so that the installed build is the one that runs.
TOOL := PYTHONPATH=tests $(BIN)/python -P
# Many tests only wait for a server, so three at a time suit even two cores.
PYTEST := $(BIN)/pytest -n 3 --dist worksteal

# By default the build compiles the solvers if it can. COMPILE=1 insists, and COMPILE=0 opts out.
COMPILE ?= auto
# Folders are listed too, so that deleting a file brings a new build.
SOURCES := pyproject.toml hatch_build.py $(shell find service -name __pycache__ -prune -o -print 2> /dev/null)

.PHONY: run install test test-uncompiled test-spec test-browser test-proxy test-windows clients
.PHONY: lint lint-js openapi pictures bench soak fuzz lock clean

run: install
	$(BIN)/puzzle-service $(ARGS)

install: .venv/installed-$(COMPILE)

test: install .venv/test.done
	EXPECT_COMPILED=$(COMPILE) $(PYTEST) $(ARGS)

test-uncompiled: .venv/runtime.done .venv/test.done
	EXPECT_COMPILED=0 PYTHONPATH=. $(PYTEST) tests/puzzles $(ARGS)

test-spec: install .venv/test.done .venv/spec.done
	$(BIN)/pytest tests/spec $(ARGS)

test-browser: install .venv/test.done .venv/browser.done
	$(PYTEST) --dist loadgroup tests/browser $(ARGS)

test-proxy: install .venv/test.done .venv/proxy.done
	$(PYTEST) tests/deployment $(ARGS)

# WINDOWS_PYTHON is a command that runs Windows' Python, with this project installed in it.
test-windows:
	$(or $(WINDOWS_PYTHON),$(error Name one: make test-windows WINDOWS_PYTHON=python.exe)) \
		tests/windows/test_commands.py $(ARGS) < /dev/null

clients: install .venv/test.done .venv/clients.done
	$(BIN)/pytest tests/clients $(ARGS)

lint: .venv/runtime.done .venv/build.done .venv/lint.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js:
	npm --prefix tests/lint ci --no-audit --no-fund
	npm --prefix tests/lint run lint

openapi: install .venv/test.done
	$(TOOL) -m write_spec > /dev/null

pictures: install .venv/test.done .venv/browser.done
	$(TOOL) -m readme_pictures

bench: install .venv/test.done .venv/bench.done
	$(TOOL) -m benchmarks $(if $(INPUTS),--inputs $(INPUTS)) $(ARGS)

soak: install .venv/test.done
	$(TOOL) -m benchmarks.soak

fuzz: .venv/runtime.done .venv/fuzz.done
	export PYTHONPATH=.:tests; \
	for puzzle in $$($(BIN)/python -c 'import reference; print(*reference.ORACLES)'); do \
		$(BIN)/python tests/fuzz.py $$puzzle -max_total_time=600 $(ARGS) || exit; done

# By way of a source distribution, since compiling in place leaves .so files that shadow edits.
.venv/installed-%: $(SOURCES) .venv/runtime.done .venv/build.done
	rm -rf .venv/installed-* build/sdist
	$(BIN)/hatchling build --target sdist --directory build/sdist
	$(if $(filter 0,$*),HATCH_BUILD_NO_HOOKS=1 )$(PIP) install \
		--no-deps --no-build-isolation --force-reinstall build/sdist/*.tar.gz
	@$(BIN)/python -Pc 'from service.puzzles import COMPILED; raise SystemExit(not COMPILED)' || \
		{ echo "No C compiler, or COMPILE=0: the solvers run uncompiled and slower."; [ $* != 1 ]; }
	@touch $@

.PRECIOUS: .venv/%.done
.venv/%.done: requirements/%.txt | $(BIN)/pip
	$(PIP) install --no-deps -r $<
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
		"Python 3.11 or later is needed. Name one: make run PYTHON=python3.13")'
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

# Needs uv. Each file is held to the ones before it, so that all fit in one environment.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(ARGS)
lock:
	$(LOCK) pyproject.toml -o requirements/runtime.txt
	earlier="-c requirements/runtime.txt"; \
	for group in build test lint spec browser proxy clients bench fuzz; do \
		$(LOCK) --group $$group $$earlier -o requirements/$$group.txt || exit; \
		earlier="$$earlier -c requirements/$$group.txt"; done

clean:
	rm -rf .venv build dist *.so
	find service -name '*.so' -delete
