# The front door. Every target sets up what it needs first.
VENV := .venv
BIN := $(VENV)/bin
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
C_FILES = $(shell find include leveled masked-asm masked-c plain netlists verification tvla tools tests examples \
  -name '*.c' -o -name '*.h' -o -name '*.cpp')
PYTHON_HEADERS = -isystem $$($(BIN)/python -c "import nanobind; print(nanobind.include_dir())") \
  -isystem $$($(BIN)/python -c "import sysconfig; print(sysconfig.get_path('include'))")
TIDY_C := -- -std=c99 -Iinclude -Ileveled -Iplain
LINTS := lint-python lint-imports lint-types lint-library lint-format lint-workflows
PYTEST = $(BIN)/pytest -n $(JOBS) --dist worksteal --durations=20
# The names of their files end in this.
FAULT_CAMPAIGNS := _skips.py
# Rust and actionlint are the machine's own if it has them, or else conda-forge's.
CONDA_TOOLS := PATH="$(abspath $(VENV))/rust/bin:$(abspath $(VENV))/actionlint/bin:$$PATH"
MAKEFLAGS += --no-print-directory
# The set-up leaves compiling Python to its first use.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo setup setup-checks test evidence test-quick test-slow test-faults lint generate native
.PHONY: $(LINTS)
help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 20

demo: ## Encrypt, prove and t-test, and print a summary
	@sh tools/setup.sh run $(VENV)
	@$(MAKE) native
	@$(BIN)/python examples/demo.py out/demo

setup: ## Install what is missing, and leave .venv/bin/mascon
	@sh tools/setup.sh test $(VENV)
	@$(MAKE) native

setup-checks: setup ## Also install Rust and actionlint, if they are missing
	@$(CONDA_TOOLS) sh tools/setup.sh checks $(VENV)

test: setup-checks ## Run the linters, the type checker and the quick tests
	@$(BIN)/python tools/run_parts.py out/test lint test-quick

evidence: setup-checks ## Run `make test`, the slow tests, the fault campaigns and every proof
	@$(BIN)/python tools/run_parts.py out/evidence prove lint test-quick test-faults test-slow

test-quick: setup-checks ## Run the quick tests alone
	$(PYTEST)

test-slow: setup-checks ## Run the slow tests, apart from the fault campaigns
	$(PYTEST) -m slow -k 'not $(FAULT_CAMPAIGNS)'

test-faults: setup ## Run the long fault campaigns
	$(PYTEST) -m slow -k '$(FAULT_CAMPAIGNS)'

lint: setup-checks ## Run the linters and the type checker
	@$(MAKE) -o setup -o setup-checks -j $(JOBS) --keep-going --output-sync --silent $(LINTS)

generate: setup ## Write the assembly and the portable S-boxes again
	$(BIN)/mascon generate --out masked-asm
	$(BIN)/mascon generate --isa c --out masked-c

lint-python: setup
	$(BIN)/ruff check --quiet
	$(BIN)/ruff format --check --quiet

lint-imports: setup
	$(BIN)/lint-imports --no-cache --no-logo

lint-types: setup
	$(BIN)/mypy

lint-library: setup
	clang-tidy --quiet --header-filter=. $(wildcard leveled/*.c leveled/adapters/*.c plain/*.c) \
	  masked-c/common.c masked-c/shares2.c examples/host/main.c $(wildcard examples/firmware/*.c) \
	  tools/mascon/harness/hosted.c tools/mascon/build/runtime.c $(TIDY_C)
	# The interpreter trusts its script, which passes null pointers to the library on purpose.
	clang-tidy --quiet '--checks=-clang-analyzer-*,-bugprone-macro-parentheses' \
	  tools/mascon/harness/interpreter.c $(TIDY_C)

lint-format: setup
	clang-format --dry-run --Werror $(C_FILES)

lint-workflows: setup-checks
	$(CONDA_TOOLS) actionlint $(wildcard .github/workflows/*.yml)

native: native-all

# One build for all modules, which share nanobind's library. `native-engine` builds only that one.
native-%:
	@test -f build/native/build.ninja || { echo "Building the native modules"; \
	  cmake -S tools/wheel -B build/native -G Ninja --log-level=WARNING \
	  -DCMAKE_BUILD_TYPE=Release -DPython_EXECUTABLE="$$PWD/$(BIN)/python" >/dev/null; }
	@flock build/native cmake --build build/native -j $(JOBS) --target $(patsubst _all,all,_$*) \
	  >build/$@.log || { cat build/$@.log; exit 1; }

include $(wildcard make/*.mk)
