# Needs only Python 3.11 or later. uv is installed into .uv/, and the project into .venv/.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
UV := .uv/bin/uv
RUN := $(UV) run --frozen --extra demo

.PHONY: run test lint

run: $(UV)
	$(RUN) --no-dev threadtop

test: $(UV)
	$(RUN) pytest -n auto

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/python -m pip install --quiet uv
