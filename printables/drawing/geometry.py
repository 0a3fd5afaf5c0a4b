"""Sizes and boxes, in millimetres. y runs down the page."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

MARGIN = 6.35
"""Home printers cannot be trusted nearer to the edge than this."""
POINT = 25.4 / 72


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        """Centred on a point; a square unless a height is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def enclosing(cls, points: Sequence[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def shifted(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and the rest. So too for the other three sides."""
        used = height + gap
        rest = self._replace(y=self.y + used, height=self.height - used)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        used = width + gap
        return self._replace(width=width), self._replace(x=self.x + used, width=self.width - used)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal columns, or columns in these proportions."""
        spans = _spans(self.x, self.width, shares, gap)
        return [self._replace(x=x, width=width) for x, width in spans]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        spans = _spans(self.y, self.height, shares, gap)
        return [self._replace(y=y, height=height) for y, height in spans]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """In reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def fitted(self, size: Size) -> "Box":
        """The largest box of that shape, centred in this one."""
        scale = min(self.width / size.width, self.height / size.height)
        return Box.around(*self.centre, size.width * scale, size.height * scale)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


def _spans(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
