# The native part of `mascon faults`.
.PHONY: lint-runner
LINTS += lint-runner
lint-runner: setup
	clang-tidy --quiet tools/runner/runner.cpp -- -std=c++17 $(PYTHON_HEADERS)
