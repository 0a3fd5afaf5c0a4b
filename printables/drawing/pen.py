"""Draws shapes, pictures and text. Lengths are millimetres, and y runs down the page."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Literal, TypedDict, Unpack

from reportlab.lib.colors import Color, toColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from art.palette import INK, WHITE, luminance, tint
from printables.drawing import pictures
from printables.drawing.geometry import POINT, Box, Point, Size
from printables.drawing.text import SMALLEST, Layout, Line, Style, Text, fit

_BLACK, _CHARCOAL = "#000000", "#606060"
_HEADLINE = 24
"""From this size up, text reads as well in grey, for less ink."""
_LINE = 0.3
_ASCENT = 0.83
_PALE = 0.25
_SHARES = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Paint(TypedDict, total=False):
    fill: str
    """White in low-ink, unless `solid`."""
    stroke: str
    """Black in low-ink, or grey if it is pale."""
    width: float
    dash: Sequence[float]
    solid: bool
    """The fill carries meaning, as a die's pip does, so low-ink keeps it."""


class Pen:
    inked = True
    """False in a dry run, which has nothing to put a field on."""

    def __init__(self, canvas: Canvas, low_ink: bool, own_pictures: Mapping[str, str]) -> None:
        self.canvas = canvas
        self.low_ink = low_ink
        self.own_pictures = own_pictures
        self.page = Box(0, 0, 0, 0)
        self.field_suffix = ""
        """Tells the fields on a further copy of a form from those on the first."""
        self._forms: dict[Hashable, str] = {}
        self._scale = 1.0
        self._window: Box | None = None

    def start_page(self, size: Size) -> None:
        self.page = size.box
        self.canvas.setPageSize((size.width * mm, size.height * mm))
        self.canvas.translate(0, size.height * mm)

    def rect(self, box: Box, radius: float = 0, **paint: Unpack[Paint]) -> None:
        self._paint(self._outline(box, radius), paint)

    def circle(self, x: float, y: float, radius: float, **paint: Unpack[Paint]) -> None:
        path = self.canvas.beginPath()
        path.circle(x * mm, -y * mm, radius * mm)
        path.close()
        self._paint(path, paint)

    def polygon(self, points: Sequence[Point], **paint: Unpack[Paint]) -> None:
        path = self._through(points)
        path.close()
        self._paint(path, paint)

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        paint.setdefault("stroke", INK)
        self._paint(self._through(points), paint)

    def picture(self, name: str, box: Box) -> None:
        """A built-in picture or an edition's own, as large as fits, centred. "" draws nothing."""
        if name in self.own_pictures:
            # Its decoders are slow to import, and most kits have no pictures of their own.
            from printables.drawing.own_pictures import bitmap

            image = bitmap(name, self.own_pictures[name], self.low_ink)
            size = Size(image.width * POINT, image.height * POINT)

            def draw() -> None:
                reader = ImageReader(BytesIO(image.data))
                self.canvas.drawImage(reader, 0, -image.height, mask="auto")

        elif name:
            pictures.check_picture(name)
            size = Size(pictures.SIDE * POINT, pictures.SIDE * POINT)

            def draw() -> None:
                self.canvas.translate(0, -pictures.SIDE)
                self.canvas.addLiteral(pictures.operators(name, self.low_ink))

        else:
            return
        with self.miniature(box, size):
            self.stamp(("picture", name), size.box.inset(-1), draw)

    def text(
        self, box: Box, text: Text, style: Style, valign: Literal["top", "middle", "bottom"] = "top"
    ) -> Box:
        """Wrap and shrink to fit, or raise `PrintError`. Returns the part of the box used."""
        layout = fit(text, style, box.size)
        top = box.y + (box.height - layout.height) * _SHARES[valign]
        em = layout.style.size * POINT
        for number, line in enumerate(layout.lines):
            left = box.x + (box.width - line.ems * em) * _SHARES[style.align]
            self._write(
                Box(left, top + number * em * style.leading, line.ems * em, em), line, layout
            )
        return Box(box.x, top, box.width, layout.height)

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw with the origin at this point, turned clockwise by so many degrees."""
        before = self._scale
        self.canvas.saveState()
        self.canvas.translate(x * mm, -y * mm)
        if turn:
            self.canvas.rotate(-turn)
        if scale != 1:
            self.canvas.scale(scale, scale)
        self._scale *= scale
        yield
        self._scale = before
        self.canvas.restoreState()

    @contextmanager
    def turned(self, box: Box, turn: float) -> Iterator[Box]:
        """Turn about a box's centre. Yields the box to draw in, which a quarter turn reshapes."""
        size = box.size.turned if turn % 180 == 90 else box.size
        with self.moved(*box.centre, turn):
            yield Box.around(0, 0, *size)

    @contextmanager
    def miniature(self, box: Box, size: Size) -> Iterator[Box]:
        """Draw something of this size scaled into a box. Text too small to read becomes a bar."""
        place = box.fitted(size)
        with self.moved(place.x, place.y, scale=place.width / size.width):
            yield size.box

    @contextmanager
    def clipped(self, box: Box, radius: float = 0, legible: Box | None = None) -> Iterator[None]:
        """A line of text is left out if it lies wholly outside the box, or outside `legible`."""
        before = self._window
        self._window = self._on_page(legible) if legible else before or self._on_page(box)
        self.canvas.saveState()
        self.canvas.clipPath(self._outline(box, radius), stroke=0)
        yield
        self.canvas.restoreState()
        self._window = before

    def stamp(self, key: Hashable, bounds: Box, draw: Callable[[], None]) -> None:
        """Draw something that recurs. The file holds it once for each key, clipped to bounds."""
        self.canvas.doForm(self.form(key, bounds, draw))

    def form(self, key: Hashable, bounds: Box, draw: Callable[[], None]) -> str:
        if key not in self._forms:
            name = self._forms[key] = f"f{len(self._forms)}"
            before, self._scale, self._window = (self._scale, self._window), 1, None
            edges = (bounds.x, -bounds.bottom, bounds.right, -bounds.y)
            self.canvas.beginForm(name, *(edge * mm for edge in edges))  # type: ignore[arg-type]
            draw()
            self.canvas.endForm()
            self._scale, self._window = before
        return self._forms[key]

    def _write(self, box: Box, line: Line, layout: Layout) -> None:
        if self._window and not self._window.overlaps(self._on_page(box)):
            return
        low_ink = _CHARCOAL if layout.style.size >= _HEADLINE else _BLACK
        colour = low_ink if self.low_ink else layout.style.colour
        if layout.style.size * self._scale < SMALLEST - 1e-6:
            bar = box.inset(0, box.height * 0.3)
            self.rect(bar, bar.height / 2, fill=tint(colour, 0.55), solid=True)
            return
        self.canvas.setFillColor(_parsed(colour))
        words = self.canvas.beginText(box.x * mm, -(box.y + box.height * _ASCENT) * mm)
        for text, typeface in line.runs:
            words.setFont(typeface, layout.style.size)
            words.textOut(text)
        self.canvas.drawText(words)

    def _on_page(self, box: Box) -> Box:
        """In the PDF's own points."""
        return Box.enclosing(
            [self.canvas.absolutePosition(x * mm, -y * mm) for x, y in box.corners]
        )

    def _outline(self, box: Box, radius: float) -> PDFPathObject:
        path = self.canvas.beginPath()
        edges = (box.x * mm, -box.bottom * mm, box.width * mm, box.height * mm)
        if radius:
            path.roundRect(*edges, radius * mm)
        else:
            path.rect(*edges)
        return path

    def _through(self, points: Sequence[Point]) -> PDFPathObject:
        path = self.canvas.beginPath()
        for number, (x, y) in enumerate(points):
            (path.lineTo if number else path.moveTo)(x * mm, -y * mm)
        return path

    def _paint(self, path: PDFPathObject, paint: Paint) -> None:
        fill, stroke = paint.get("fill"), paint.get("stroke")
        if fill:
            self.canvas.setFillColor(_parsed(self._fill(fill, paint.get("solid", False))))
        if stroke:
            self.canvas.setStrokeColor(_parsed(_greyed(stroke) if self.low_ink else stroke))
            width = paint.get("width", _LINE)
            self.canvas.setLineWidth((_slimmed(width) if self.low_ink else width) * mm)
            self.canvas.setLineJoin(1)
            self.canvas.setDash([length * mm for length in paint.get("dash", ())])
        self.canvas.drawPath(path, stroke=int(bool(stroke)), fill=int(bool(fill)))
        if paint.get("dash"):
            self.canvas.setDash([])

    def _fill(self, colour: str, solid: bool) -> str:
        if not self.low_ink:
            return colour
        return _greyed(colour) if solid else WHITE


@lru_cache(maxsize=1024)
def _parsed(colour: str) -> Color:
    """ReportLab would read the string afresh for every shape, slowly."""
    return toColor(colour)


def _slimmed(width: float) -> float:
    return min(width, 0.2 + (width - 0.2) / 4)


def _greyed(colour: str) -> str:
    return "#a0a0a0" if luminance(colour) > _PALE else _BLACK
