"""Draws shapes, pictures and text. Lengths are millimetres, and y runs down the page."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from math import cos, radians, sin
from typing import Literal, TypedDict, Unpack

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from art.palette import INK, WHITE, luminance, tint
from printables.drawing import pictures
from printables.drawing.geometry import POINT, Box, Point, Size
from printables.drawing.operators import PAINTS, rectangle, rgb, rounded, through, written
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
        self._paint(rectangle(box, radius), paint)

    def circle(self, x: float, y: float, radius: float, **paint: Unpack[Paint]) -> None:
        self._paint(rectangle(Box.around(x, y, 2 * radius), radius), paint)

    def polygon(self, points: Sequence[Point], radius: float = 0, **paint: Unpack[Paint]) -> None:
        self._paint(rounded(tuple(points), radius) if radius else f"{through(points)}h ", paint)

    def line(self, *points: Point, **paint: Unpack[Paint]) -> None:
        paint.setdefault("stroke", INK)
        self._paint(through(points), paint)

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

            with self.miniature(box, size):
                self.stamp(("picture", name), size.box.inset(-1), draw)
        elif name:
            pictures.check_picture(name)
            form = name.replace("/", ".")
            if not self.canvas.hasForm(form):
                document = self.canvas._doc  # type: ignore[attr-defined]
                document.addForm(form, pictures.picture_form(name, self.low_ink))
            with self.miniature(box, Size(pictures.SIDE * POINT, pictures.SIDE * POINT)):
                self.canvas.doForm(form)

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
        along, across = scale * cos(radians(turn)), scale * sin(radians(turn))
        self.canvas.transform(along, -across, across, along, x * mm, -y * mm)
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
        self.canvas.addLiteral(f"{rectangle(box, radius)}W n")
        yield
        self.canvas.restoreState()
        self._window = before

    def shows(self, box: Box) -> bool:
        """Whether any of it lies in the part of a board that this sheet holds."""
        return self._window is None or self._window.overlaps(self._on_page(box))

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
        if not self.shows(box):
            return
        low_ink = _CHARCOAL if layout.style.size >= _HEADLINE else _BLACK
        colour = low_ink if self.low_ink else layout.style.colour
        if layout.style.size * self._scale < SMALLEST - 1e-6:
            bar = box.inset(0, box.height * 0.3)
            self.rect(bar, bar.height / 2, fill=tint(colour, 0.55), solid=True)
            return
        start = box.x, box.y + box.height * _ASCENT
        words = written(self.canvas, start, line.runs, layout.style.size)
        self.canvas.addLiteral(f"{rgb(colour)} rg {words}")

    def _on_page(self, box: Box) -> Box:
        """In the PDF's own points."""
        return Box.enclosing(
            [self.canvas.absolutePosition(x * mm, -y * mm) for x, y in box.corners]
        )

    def _paint(self, path: str, paint: Paint) -> None:
        fill, stroke, dash = paint.get("fill"), paint.get("stroke"), paint.get("dash")
        state = f"{rgb(self._fill(fill, paint.get('solid', False)))} rg " if fill else ""
        if stroke:
            width = paint.get("width", _LINE)
            if self.low_ink:
                stroke, width = _greyed(stroke), _slimmed(width)
            state += f"{rgb(stroke)} RG {width * mm:.3f} w 1 j "
        painted = state + path + PAINTS[bool(fill), bool(stroke)]
        if dash:
            painted = f"[{' '.join(f'{length * mm:.3f}' for length in dash)}] 0 d {painted} [] 0 d"
        self.canvas.addLiteral(painted)

    def _fill(self, colour: str, solid: bool) -> str:
        if not self.low_ink:
            return colour
        return _greyed(colour) if solid else WHITE


def _slimmed(width: float) -> float:
    return min(width, 0.2 + (width - 0.2) / 4)


def _greyed(colour: str) -> str:
    return "#a0a0a0" if luminance(colour) > _PALE else _BLACK
