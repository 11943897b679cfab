# The manual's site and its tables, and the version.
.PHONY: docs figures version
LINTS += docs
# The tests build other pages, with broken links.
PAGES := .
MANUAL := PYTHONPATH=tools $(BIN)/python -m

# From nothing each time, since Sphinx checks only the links of the pages that it reads again.
docs: setup ## Build the manual into out/site/index.html; a broken link is an error
	rm -rf "$(PAGES)/out/site" "$(PAGES)/build/doctrees"
	$(MANUAL) sphinx --quiet --fail-on-warning -c tools/manual -d "$(PAGES)/build/doctrees" \
	  "$(PAGES)" "$(PAGES)/out/site"

figures: setup ## Measure the manual's tables and the tests' limits again; ONLY=cores picks some
	$(MANUAL) manual.figures $(ONLY)

version: setup ## Copy the version from pyproject.toml into the C header and the manifests
	$(MANUAL) manual.version
