"""Known-answer tests: LWC, ACVP and Wycheproof vectors on any build of the library."""
