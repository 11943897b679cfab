ASCON_RTL := netlists/ascon/rtl/ascon_pkg.sv \
  $(filter-out %_pkg.sv,$(wildcard netlists/ascon/rtl/*.sv))
# Between them these reach every generate branch. The tests lint each core that they build.
ASCON_LINTED := -GRounds=3 -GDatapath=1 -GDatapath=2 -GDatapath=2,-GShares=3 -GShares=3,-GClearing=1
LINTS += lint-hardware

.PHONY: cores-vectors lint-hardware
cores-vectors: setup ## Run every LWC vector on every hardware core, as RTL and as a netlist
	@test -d "$(MASCON_TEST_DATA)/vectors" \
	  || { echo "Set MASCON_TEST_DATA to a folder that has vectors/" >&2; exit 2; }
	$(BIN)/pytest -m slow -n $(JOBS) tests/netlists/ascon/test_vectors.py

lint-hardware: setup
	for parameters in $(ASCON_LINTED); do \
	  verilator --lint-only -Wall --top-module ascon_apb $$(echo $$parameters | tr , ' ') \
	    $(ASCON_RTL) || exit 1; \
	done
	for parameters in "-GHardened=1'b0" "-GMultiplier=1'b1,-GAsconShares=1" \
	    "-GMultiplier=1'b1,-GBitManipulation=1'b1,-GAsconShares=2"; do \
	  verilator --lint-only -Wall -DSYNTHESIS --top-module mascon_ibex netlists/ibex/upstream.vlt \
	    $$(echo $$parameters | tr , ' ') $$($(BIN)/python -c "from pathlib import Path; \
	    from mascon_verify.cores.rtl.description_file import read_description; \
	    sources = read_description(Path('netlists/cpus/ibex-hardened.toml')).sources; \
	    print(*sorted(sources.files, key=lambda file: not file.stem.endswith('_pkg')), \
	    *(f'-I{folder}' for folder in sources.includes))") || exit 1; \
	done
	for late in 0 1; do \
	  verilator --lint-only -Wall "-GLateData=1'b$$late" netlists/cpus/mascon_memory.sv || exit 1; \
	done
	verilator --lint-only -Wall examples/design/dom_and.sv
	verilator --lint-only -Wall --top-module ahb_tiny examples/cpu/tiny.sv tests/verification/cpus/ahb_tiny.sv
	clang-tidy --quiet netlists/ascon/driver/mascon_hw.c -- -std=c99
