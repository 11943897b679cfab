# The Rust crate.
.PHONY: lint-rust
LINTS += lint-rust
RUST_TOOLS := $(CONDA_TOOLS) CARGO_TARGET_DIR="$(abspath build/rust)"
CLIPPY := cargo fmt --check && cargo clippy --quiet --locked

# Building `core` for a target is not yet stable, hence RUSTC_BOOTSTRAP.
lint-rust: setup-checks
	export $(RUST_TOOLS); cd rust && $(CLIPPY) --all-targets -- -Dwarnings
	export $(RUST_TOOLS) RUSTC_BOOTSTRAP=1; cd rust/firmware && $(CLIPPY) -Zbuild-std=core -- -Dwarnings
