# Each target first sets up .venv from plain Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-live lint perf

demo: .venv/.installed
	@$(BIN)/python examples/demo.py

test: .venv/.installed-dev
	$(BIN)/python -m pytest

# A weak model on a real local server. It fetches 270 MB, and llama.cpp with micromamba unless LLAMA_SERVER is set.
LIVE ?= .venv/live
LLAMA_SERVER ?= $(LIVE)/llama/bin/llama-server

test-live: .venv/.installed-dev $(LLAMA_SERVER) $(LIVE)/smol.gguf
	LLAMA_SERVER=$(LLAMA_SERVER) LLAMA_MODEL=$(LIVE)/smol.gguf $(BIN)/python -m pytest -s tests/live/weak_model.py

$(LIVE)/llama/bin/llama-server:
	micromamba create --yes --quiet --prefix $(abspath $(LIVE))/llama --channel conda-forge "llama.cpp=*=cpu*"

$(LIVE)/smol.gguf:
	$(PYTHON) -m venv $(LIVE)/convert
	$(LIVE)/convert/bin/python -m pip install --quiet gguf huggingface_hub ml_dtypes safetensors
	$(LIVE)/convert/bin/python tests/live/convert.py $@

perf: .venv/.installed
	$(BIN)/python benchmarks/speed.py

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ankyra needs Python 3.11 or later: set PYTHON")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.installed
