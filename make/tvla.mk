.PHONY: bench-tvla lint-kernel
bench-tvla: setup ## t-test speed; beside SCALib with SCALIB_PYTHON=<a Python that has it>
	$(BIN)/python tvla/benchmark.py $(SCALIB_PYTHON)

LINTS += lint-kernel
lint-kernel: setup
	clang-tidy --quiet --header-filter=tvla/kernel $(addprefix tvla/kernel/,dispatch.cpp statistics.cpp module.cpp loops.cpp) \
	  -- -std=c++17 -DMASCON_LOOPS=portable_loops $(PYTHON_HEADERS)
