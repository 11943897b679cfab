"""Known-answer tests: LWC, ACVP and Wycheproof vectors on any build of the library."""

from mascon.kat.files import read_vectors
from mascon.kat.run import Report, Tester
from mascon.kat.vectors import ALGORITHMS

__all__ = ["ALGORITHMS", "Report", "Tester", "read_vectors"]
