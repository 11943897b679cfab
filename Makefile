# The front door. Every target sets up what it needs first.
VENV := .venv
BIN := $(VENV)/bin
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
NATIVE := verification/engine tvla/kernel tvla/tracer masked-asm/scheduler
C_FILES = $(shell find include leveled masked-asm masked-c plain netlists verification tvla tools tests examples \
  -name '*.c' -o -name '*.h' -o -name '*.cpp')
PYTHON_HEADERS = -isystem $$($(BIN)/python -c "import nanobind; print(nanobind.include_dir())") \
  -isystem $$($(BIN)/python -c "import sysconfig; print(sysconfig.get_path('include'))")
TIDY_C := -- -std=c99 -Iinclude -Ileveled -Iplain
LINTS := lint-python lint-imports lint-types lint-library lint-format
MAKEFLAGS += --no-print-directory
# The set-up leaves compiling Python to its first use.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo setup test test-slow lint generate native lint-python lint-imports lint-types lint-library lint-format
help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 20

demo: ## Encrypt, prove and t-test, and print a summary
	@sh tools/setup.sh run $(VENV)
	@$(MAKE) native
	@$(BIN)/python examples/demo.py out/demo

setup: ## Install what is missing, and leave .venv/bin/mascon
	@sh tools/setup.sh test $(VENV)
	@$(MAKE) native

test: lint ## Run the linters, the type checker and the tests
	$(BIN)/pytest -n $(JOBS) --dist worksteal --durations=10

test-slow: setup ## Run the tests that are too long for `make test`
	$(BIN)/pytest -n $(JOBS) -m slow

lint: setup ## Run the linters and the type checker
	@$(MAKE) -o setup -j $(JOBS) --output-sync --silent $(LINTS)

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

native: $(addprefix native-,$(notdir $(NATIVE)))

native-%:
	@test -f build/$@/build.ninja || { echo "Building $(filter %/$*,$(NATIVE))"; \
	  cmake -S tools/wheel -B build/$@ -G Ninja --log-level=WARNING \
	  -DCMAKE_BUILD_TYPE=Release -DPython_EXECUTABLE="$$PWD/$(BIN)/python" \
	  -DMASCON_NATIVE=$(filter %/$*,$(NATIVE)) >/dev/null; }
	@flock build/$@ cmake --build build/$@ -j $(JOBS) >build/$@.log || { cat build/$@.log; exit 1; }

include $(wildcard make/*.mk)
