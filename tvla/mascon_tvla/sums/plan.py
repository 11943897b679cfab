"""Which tests the sums are for."""

from dataclasses import dataclass

from mascon.errors import MasconError
from mascon_tvla import resources
from mascon_tvla.arrays import Span, check_span
from mascon_tvla.statistics.histogram import BINS
from mascon_tvla.statistics.moments import pair_count

MAX_ORDER = 4
FIRST_ORDER = "order-1"
BIVARIATE = "bivariate"
CHI_SQUARED = "chi-squared"
SHIFTS = "shifts"
"""The test of how far the repairs moved each trace."""

FEWEST_FOR_A_LEAK = 10
"""Traces in the smaller group, at order 1."""
FEWEST_TO_PASS = 100
"""Higher moments are far from normal in smaller groups, so their leaks need this many too."""

_BYTES_A_PAIR = 112  # four sums in each group, and room to merge them and to hold the result


@dataclass(frozen=True)
class Plan:
    samples: int
    order: int
    bivariate: bool
    chi_squared: bool
    window: Span

    @classmethod
    def checked(
        cls, samples: int, order: int, bivariate: bool, chi_squared: bool, window: Span | None
    ) -> "Plan":
        if not 1 <= order <= MAX_ORDER:
            raise MasconError(f"the order must be 1 to {MAX_ORDER}, not {order}")
        span = check_span(window, samples, "the window")
        plan = cls(int(samples), int(order), bool(bivariate), bool(chi_squared), span)
        if bivariate and plan.width < 2:
            raise MasconError("the bivariate test needs a window of two samples or more")
        plan.require_memory()
        return plan

    @property
    def width(self) -> int:
        return self.window[1] - self.window[0]

    @property
    def is_whole(self) -> bool:
        """Whether every sample is tested."""
        return self.width == self.samples

    @property
    def tests(self) -> list[str]:
        tests = [f"order-{order}" for order in range(1, self.order + 1)]
        if self.bivariate:
            tests.append(BIVARIATE)
        if self.chi_squared:
            tests.append(CHI_SQUARED)
        return tests

    def require_memory(self, copies: int = 1) -> None:
        """Refuse if that many accumulators with this plan would not fit in memory."""
        size = self.width * 8 * (12 * self.order + 4)
        purpose = f"a window of {self.width:,} samples"
        if self.chi_squared:
            size += self.width * 8 * 4 * BINS
        if self.bivariate:
            size += pair_count(self.width) * _BYTES_A_PAIR
            purpose = f"a bivariate window of {self.width:,} samples"
        resources.require_memory(size * copies, purpose, "choose a smaller one with --window A:B")
