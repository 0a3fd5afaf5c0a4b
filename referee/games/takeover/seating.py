"""The order in which chains are dealt: the easiest for any eyes to tell apart come first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import dist

from referee.games.takeover.tables import Chain

_Matrix = tuple[tuple[float, float, float], ...]

# Machado, Oliveira and Fernandes (2009), at full severity, for linear red, green and blue.
EYES: dict[str, _Matrix] = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
# Scaled so that white is 1, 1, 1.
_XYZ: _Matrix = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def _times(matrix: _Matrix, light: list[float]) -> list[float]:
    return [max(0, min(1, sum(a * b for a, b in zip(row, light, strict=True)))) for row in matrix]


@lru_cache(maxsize=256)
def _lab(colour: str, eye: str) -> tuple[float, float, float]:
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    light = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    seen = _times(_XYZ, _times(EYES[eye], light))
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(chain: Chain, other: Chain) -> float:
    """In CIELAB, to the eyes that see the least of it."""
    return min(dist(_lab(chain.colour, eye), _lab(other.colour, eye)) for eye in EYES)


def most_distinct_first(chains: Sequence[Chain]) -> list[Chain]:
    """The furthest pair, and then each time the furthest from all those so far."""
    pairs = combinations(chains, 2)
    order = [*max(pairs, key=lambda pair: difference(*pair), default=chains)]
    while rest := [chain for chain in chains if chain not in order]:
        order.append(max(rest, key=lambda new: min(difference(new, old) for old in order)))
    return order
