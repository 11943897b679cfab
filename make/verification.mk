.PHONY: prove prove-ci lint-engine
LINTS += lint-engine

prove: setup ## Establish every claim of docs/security.md; ONLY="rv32i order" picks some
	$(BIN)/python verification/prove.py out/proofs $(JOBS) $(ONLY)

prove-ci: setup ## Prove each shipped assembly file and each kind of claim, by a few cheap claims
	$(BIN)/python verification/prove.py --sample out/proofs $(JOBS)

# One translation unit for each folder, since the standard headers take most of the time.
lint-engine: setup
	@mkdir -p build/lint
	for part in "core checker" "faults machine netlist module.cpp"; do \
	  (cd verification/engine && find $$part -name '*.cpp' | sort) \
	    | sed 's/.*/#include "&" \/\/ NOLINT(bugprone-suspicious-include)/' >build/lint/engine.cpp; \
	  clang-tidy --quiet --header-filter=verification/engine build/lint/engine.cpp \
	    -- -std=c++17 -Iverification/engine $(PYTHON_HEADERS) || exit; \
	done
