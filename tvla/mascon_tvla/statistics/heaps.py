"""Whether some rows fall into two separate heaps."""

import numpy as np

from mascon_tvla.arrays import Floats, Integers

_APART = 0.9  # of the variance along one direction; a normal gives 0.64, and a sine wave 0.81
_ITERATIONS = 4


def smaller_heap(values: Floats) -> Integers:
    """The rows in it, along the direction in which the centred `values` differ most; or none."""
    count = len(values)
    along = values @ values[np.einsum("ij,ij->i", values, values).argmax()]
    for _ in range(_ITERATIONS):
        along = values @ (np.sign(along) @ values)
    order, sizes = np.argsort(along), np.arange(1, count)
    between = along[order].cumsum()[:-1] ** 2 * count / (sizes * (count - sizes))
    if between.max(initial=0) <= _APART * (along @ along):
        return order[:0]
    return min(np.split(order, [between.argmax() + 1]), key=len)
