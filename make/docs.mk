# The manual's tables, and its site.
.PHONY: figures

figures: setup ## Measure the manual's tables and the tests' limits again; ONLY=cores picks some
	PYTHONPATH=tools $(BIN)/python -m manual.figures $(ONLY)
