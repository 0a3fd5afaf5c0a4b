"""Reads a finished PDF back. Lengths are millimetres from the page's top left corner."""

import re
from contextlib import closing
from io import BytesIO
from math import hypot
from typing import NamedTuple

import pypdfium2
from pypdf import PdfReader

from printables.drawing.geometry import POINT, Box, Size

_TOKENS = re.compile(rb"\((?:\\.|[^\\)])*\)|[^\s\[\]()]+", re.DOTALL)
_ESCAPES = re.compile(rb"\\([0-7]{3}|.)", re.DOTALL)
_EVERYWHERE = Box(-1e6, -1e6, 2e6, 2e6)
_SAME = (1, 0, 0, 1, 0, 0)
_ASCENT, _DESCENT = 0.72, 0.17


class Mark(NamedTuple):
    """A run of text, a filled or stroked path, or a form: a card or a picture."""

    kind: str
    box: Box
    clip: Box
    size: float = 0
    """A text's size, or a stroke's width, in points."""
    text: str = ""
    """True for ASCII only. A form's is all the text in it."""
    up: tuple[float, float] = (0, 1)
    depth: int = 0
    """How many forms it is inside."""

    @property
    def visible(self):
        """None if it is clipped away altogether."""
        shows = min(self.clip.size) > 0 and self.box.overlaps(self.clip)
        return _shared(self.box, self.clip) if shows else None


class Sheet(NamedTuple):
    size: Size
    marks: list[Mark]

    def of(self, kind):
        return [mark for mark in self.marks if mark.kind == kind]

    @property
    def cards(self):
        return [mark for mark in self.of("form") if mark.depth == 0 and mark.text]


def read(pdf):
    sheets, forms = [], {}
    for page in PdfReader(BytesIO(pdf)).pages:
        width, height = float(page.mediabox.width), float(page.mediabox.height)
        marks = _marks(page.get_contents().get_data(), page["/Resources"], forms)
        for field in (reference.get_object() for reference in page.get("/Annots", ())):
            left, bottom, right, top = map(float, field["/Rect"])
            marks.append(Mark("field", Box(left, bottom, right - left, top - bottom), _EVERYWHERE))
            if field["/FT"] == "/Tx":
                inside = _form(field["/AP"]["/N"], forms)[1:]
                marks += [_moved(m, (1, 0, 0, 1, left, bottom), _EVERYWHERE) for m in inside]
        to_millimetres = (POINT, 0, 0, -POINT, 0, height * POINT)
        marks = [_moved(m, to_millimetres, _EVERYWHERE)._replace(size=m.size) for m in marks]
        sheets.append(Sheet(Size(width * POINT, height * POINT), marks))
    return sheets


def page_texts(pdf):
    """As a viewer would copy them, with each run of spaces made one."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def fields(pdf):
    found = PdfReader(BytesIO(pdf)).get_fields() or {}
    return {name: field["/V"] for name, field in found.items()}


def fonts(pdf):
    """Every font object in the file, whatever uses it."""
    reader = PdfReader(BytesIO(pdf))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [o for o in objects if isinstance(o, dict) and o.get("/Type") == "/Font"]


def holds(outer, inner, slack=0.02):
    room = outer.inset(-slack)
    return all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in inner.corners)


def _form(form, forms):
    if id(form) not in forms:
        left, bottom, right, top = map(float, form["/BBox"])
        bounds, data = Box(left, bottom, right - left, top - bottom), form.get_data()
        # A picture is thousands of curves, and its bounds say enough.
        is_picture = not re.search(rb"\bTj\b|\bDo\b", data)
        inside = [] if is_picture else _marks(data, form["/Resources"], forms)
        text = " ".join(mark.text for mark in inside if mark.kind == "text")
        inside = [m._replace(clip=_shared(m.clip, bounds), depth=m.depth + 1) for m in inside]
        forms[id(form)] = [Mark("form", bounds, _EVERYWHERE, text=text), *inside]
    return forms[id(form)]


def _marks(data, resources, forms):
    marks, saved, args, path = [], [], [], []
    matrix, clip, stroke, font, size, x, y = _SAME, _EVERYWHERE, 1, None, 0, 0, 0
    for token in _TOKENS.findall(data):
        if token[:1] in b"(/-.0123456789":
            args.append(token if token[:1] in b"(/" else float(token))
            continue
        found = []
        match token:
            case b"q":
                saved.append((matrix, clip, stroke))
            case b"Q":
                matrix, clip, stroke = saved.pop()
            case b"cm":
                matrix = _times(args, matrix)
            case b"w":
                stroke = args[0]
            case b"m" | b"l" | b"c":
                path += zip(args[::2], args[1::2], strict=True)
            case b"re":
                path += Box(*args).corners
            case b"W" | b"W*":
                clip = _shared(clip, _placed(Box.enclosing(path), matrix))
            case b"f" | b"f*" | b"B" | b"B*" | b"S" | b"n":
                if path and token != b"n":
                    kind = "stroke" if token == b"S" else "fill"
                    found = [Mark(kind, Box.enclosing(path), _EVERYWHERE, stroke)]
                path = []
            case b"Tm":
                x, y = args[4:]
            case b"Tf":
                font, size = resources["/Font"][args[0].decode()], args[1]
            case b"Tj":
                codes = _ESCAPES.sub(_unescaped, args[0][1:-1])
                width = sum(float(font["/Widths"][code]) for code in codes) * size / 1000
                box = Box(x, y - _DESCENT * size, width, (_ASCENT + _DESCENT) * size)
                found, x = (
                    [Mark("text", box, _EVERYWHERE, size, codes.decode("latin-1"))],
                    x + width,
                )
            case b"Do":
                placed = resources["/XObject"][args[0].decode()]
                found = _form(placed, forms) if placed["/Subtype"] == "/Form" else []
        marks += [_moved(mark, matrix, clip) for mark in found]
        args = []
    return marks


def _unescaped(match):
    return bytes([int(match[1], 8)]) if len(match[1]) == 3 else match[1]


def _times(first, then):
    a, b, c, d, e, f = first
    linear = (*then[:4], 0, 0)
    return (*_point(a, b, linear), *_point(c, d, linear), *_point(e, f, then))


def _point(x, y, matrix):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def _placed(box, matrix):
    return box if box is _EVERYWHERE else Box.enclosing([_point(*c, matrix) for c in box.corners])


def _moved(mark, matrix, clip):
    scale = hypot(*matrix[:2])
    return mark._replace(
        box=_placed(mark.box, matrix),
        clip=_shared(clip, _placed(mark.clip, matrix)),
        size=mark.size * scale,
        up=tuple(round(n / scale, 4) for n in _point(*mark.up, (*matrix[:4], 0, 0))),
    )


def _shared(one, other):
    if one is _EVERYWHERE or other is _EVERYWHERE:
        return other if one is _EVERYWHERE else one
    x, y = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(x, y, max(0, right - x), max(0, bottom - y))
