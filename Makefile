PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
ALL_EXTRAS := demo,metrics,postgres,test

.PHONY: run test lint pictures pins

run: .venv/.run
	@$(BIN)/maumau run --or-demo

test: .venv/.test
	$(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.test
	$(BIN)/python -m tests.pictures

pins:
	$(PYTHON) -m venv --clear .venv
	$(PIP) --editable '.[$(ALL_EXTRAS),lint]'
	head -n 1 constraints.txt > constraints.new
	$(BIN)/python -m pip freeze --exclude-editable >> constraints.new
	mv constraints.new constraints.txt

.venv/.run: EXTRAS := demo
.venv/.test: EXTRAS := $(ALL_EXTRAS)
.venv/.lint: EXTRAS := $(ALL_EXTRAS),lint
.venv/.run .venv/.test .venv/.lint: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv ..."
	@$(PIP) --constraint constraints.txt --editable '.[$(EXTRAS)]'
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "maumau needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
