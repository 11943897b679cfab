"""The four things that `mascon verify` can be asked to prove, and running one in time."""
