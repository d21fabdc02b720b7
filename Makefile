# Each target sets up what it needs in .venv, assembler and linker included.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
DEMO := --cipher aes128 --variant fully-fixsliced --isa rv32i
unexport PYTHONDONTWRITEBYTECODE  # or each of the tests' processes compiles everything again

.PHONY: demo test test-all lint generated check-generated verify-generated figures rtl mbedtls venv clean

demo: $(READY)
	$(BIN)/fixgen emit $(DEMO) --prefix aes -o build/demo
	$(BIN)/fixgen verify $(DEMO) --file build/demo/aes.S
	$(BIN)/fixgen bench $(DEMO)

test: $(READY)
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal $(PYTEST_FLAGS)

test-all: export FIXGEN_TEST_ALL = 1
test-all: test

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

generated: $(READY)
	$(BIN)/python scripts/generate.py

check-generated: $(READY)
	$(BIN)/python scripts/generate.py --check

verify-generated: $(READY)
	$(BIN)/python scripts/generate.py --verify

figures: $(READY)
	$(BIN)/python scripts/figures.py

# Needs Verilator. See docs/rtl.md.
rtl: $(READY)
	$(BIN)/python -m rtl $(RTL_FLAGS)

# Downloads Mbed TLS. See docs/mbedtls.md.
mbedtls: $(READY)
	$(BIN)/python -m mbedtls_suites $(MBEDTLS_FLAGS)

venv: $(READY)

clean:
	rm -rf build dist

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("fixgen needs Python 3.11 or later: name one with PYTHON=")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --editable '.[dev]'
	touch $@
