"""The ground floor of mascon: builds, toolchains, emulation and the reference model."""
