# The front door. Every target sets up what it needs first.
VENV := .venv
BIN := $(VENV)/bin
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
NATIVE := verification/engine tvla/kernel tvla/tracer
LINTS :=

.PHONY: help setup native
help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 20

setup:

native: $(addprefix native-,$(notdir $(NATIVE)))

native-%:
	@test -f build/$@/build.ninja || cmake -S tools/wheel -B build/$@ -G Ninja --log-level=WARNING \
	  -DCMAKE_BUILD_TYPE=Release -DPython_EXECUTABLE=$(abspath $(BIN)/python) \
	  -DMASCON_NATIVE=$(filter %/$*,$(NATIVE)) >/dev/null
	@flock build/$@ cmake --build build/$@ -j $(JOBS)

include $(wildcard make/*.mk)
