PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip --quiet --disable-pip-version-check
# -P keeps the checkout off the import path, so that the installed build is the one that runs.
TOOL := PYTHONPATH=tests $(BIN)/python -P

# 1 where there is a C compiler and Python's headers. `make run COMPILE=0` opts out.
COMPILE ?= $(shell $(PYTHON) -c 'import os, shutil, sysconfig as s; \
	cc = (os.environ.get("CC") or s.get_config_var("CC")).split()[0]; \
	print(int(bool(shutil.which(cc)) and os.path.exists(s.get_path("include") + "/Python.h")))')

.PHONY: run test clients lint openapi pictures bench soak fuzz lock install clean

run: install
	$(BIN)/puzzle-service $(ARGS)

# Many tests only wait for a timeout, so three at a time suit even two cores.
test: install .venv/dev.done
	EXPECT_COMPILED=$(COMPILE) $(BIN)/pytest -n 3 --dist worksteal $(ARGS)
	EXPECT_COMPILED=0 PYTHONPATH=. $(BIN)/pytest -n 2 --dist worksteal tests/puzzles

# Needs a JDK and npm. `make test` runs the Python client alone.
clients: install .venv/dev.done
	ALL_CLIENTS=1 $(BIN)/pytest tests/clients $(ARGS)

lint: .venv/runtime.done .venv/build.done .venv/dev.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

openapi: install
	$(TOOL) -m write_spec

pictures: install .venv/dev.done
	$(TOOL) -m readme_pictures

bench: install .venv/bench.done
	$(TOOL) -m benchmarks $(if $(INPUTS),--inputs $(INPUTS)) $(ARGS)

soak: install
	$(TOOL) -m benchmarks.soak

fuzz: .venv/runtime.done .venv/fuzz.done
	export PYTHONPATH=.:tests; \
	for puzzle in $$($(BIN)/python -c 'import reference; print(*reference.ORACLES)'); do \
		$(BIN)/python tests/fuzz.py $$puzzle -max_total_time=600 $(ARGS) || exit; done

# A stale build cannot run: the sources are compared by content with the copy that was last
# built, and any extension that a hand-made install left beside them is removed.
install: .venv/runtime.done .venv/build.done
	@rm -rf build/next *__mypyc.*.so && find service -name '*.so' -delete
	@mkdir -p build/next && echo $(COMPILE) > build/next/compile
	@tar -c -f - --exclude __pycache__ service requirements pyproject.toml README.md LICENSE \
		| tar -x -f - -C build/next
	@[ $(COMPILE) = 1 ] || echo "No C compiler, or COMPILE=0: the solvers run uncompiled and slower."
	@diff -r build/next .venv/built > /dev/null 2>&1 || { \
		echo "Building puzzle-service..." && rm -rf .venv/built build/work && \
		cp -R build/next build/work && \
		$(if $(filter 1,$(COMPILE)),,HATCH_BUILD_NO_HOOKS=1) \
		$(PIP) install --no-deps --no-build-isolation --force-reinstall build/work/ && \
		mv build/next .venv/built; }

.venv/%.done: requirements/%.txt | $(BIN)/pip
	$(PIP) install -r $<
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
		"Python 3.11 or later is needed. Name one: make run PYTHON=python3.13")'
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

# Needs uv. Each file is held to the ones before it, so that all fit in one environment.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(ARGS)
lock:
	$(LOCK) pyproject.toml -o requirements/runtime.txt
	$(LOCK) --group build -c requirements/runtime.txt -o requirements/build.txt
	for group in dev bench fuzz; do $(LOCK) --group $$group -c requirements/runtime.txt \
		-c requirements/build.txt -o requirements/$$group.txt || exit; done

clean:
	rm -rf .venv build dist
