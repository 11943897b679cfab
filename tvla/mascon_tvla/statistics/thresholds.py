"""How large a t must be to count, and how many traces it takes to get there."""

import math

from scipy import special

DEFAULT_ALPHA = 1e-5
_POWER = 0.9


def threshold(alpha: float, tests: int, freedom: float = math.inf) -> float:
    """The |t| that any of `tests` independent tests passes by chance with probability `alpha`.

    Each test has the two-sided level 1 - (1 - alpha) ** (1 / tests) (Šidák), in Student's
    distribution with `freedom` degrees of freedom.
    """
    tail = -math.expm1(math.log1p(-alpha) / tests) / 2
    return -float(special.stdtrit(freedom, tail) if freedom < 1e9 else special.ndtri(tail))


def detectable(limit: float, counts: tuple[int, int]) -> float:
    """The difference, in standard deviations, whose t passes `limit` nine times in ten.

    For groups of n₀ and n₁ traces (`counts`), it is (limit + 1.28) √(1/n₀ + 1/n₁).
    """
    return (limit + float(special.ndtri(_POWER))) * math.sqrt(1 / counts[0] + 1 / counts[1])


def traces_needed(effect: float, alpha: float, tests: int) -> int:
    """The size of two equal groups for which `detectable` is `effect`.

    It allows for the fewest degrees of freedom that Welch's test can have, n - 1.
    """
    few, enough = 1, 2**63
    while enough - few > 1:
        count = (few + enough) // 2
        if detectable(threshold(alpha, tests, count - 1), (count, count)) <= effect:
            enough = count
        else:
            few = count
    return enough
