"""Goes through a plan without drawing it, to learn quickly whether it can be printed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Unpack

from reportlab.pdfgen.canvas import Canvas

from printables.drawing.geometry import Box, Point
from printables.drawing.own_pictures import bitmap
from printables.drawing.pen import Paint, Pen
from printables.drawing.pictures import check_picture
from printables.drawing.text import Layout, Line
from printables.errors import naming
from printables.plan import Plan


def dry_run(plan: Plan) -> None:
    """Raises the `PrintError` that making the PDF would."""
    pen = DryPen(Canvas(BytesIO()), plan.job.options.low_ink, plan.job.content.pictures)
    for leaf in plan.leaves:
        pen.page = leaf.page.size.box
        with plan.job.options.speaking(), naming(leaf.title):
            leaf.page.draw(pen)


class DryPen(Pen):
    """Fits every text and looks for every picture. It leaves the canvas alone, so needs no lock."""

    inked = False

    def rect(self, box: Box, radius: float = 0, **paint: Unpack[Paint]) -> None:
        pass

    def circle(self, x: float, y: float, radius: float, **paint: Unpack[Paint]) -> None:
        pass

    def polygon(self, points: Sequence[Point], radius: float = 0, **paint: Unpack[Paint]) -> None:
        pass

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        pass

    def picture(self, name: str, box: Box) -> None:
        if name in self.own_pictures:
            _check_own_picture(name, self.own_pictures[name])
        elif name:
            check_picture(name)

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        yield

    @contextmanager
    def clipped(self, box: Box, radius: float = 0, legible: Box | None = None) -> Iterator[None]:
        yield

    def stamp(self, key: Hashable, bounds: Box, draw: Callable[[], None]) -> None:
        if key not in self._forms:
            self._forms[key] = ""
            draw()

    def _write(self, box: Box, line: Line, layout: Layout) -> None:
        pass


@lru_cache(maxsize=256)
def _check_own_picture(name: str, uri: str) -> None:
    bitmap(name, uri, False)
