"""Boxes that can be filled in on screen.

ReportLab's own fields use a font that is not embedded and hold only Latin-1, so these are ours.
"""

from typing import Any

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
    xObjectName,
)
from reportlab.pdfbase.pdfdoc import PDFObjectReference as Reference

from art.fonts import BODY
from art.palette import INK, WHITE
from printables.drawing.fonts import typeface
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.drawing.text import Style, fit
from referee.text import Text

_FONT = "Body"
_PRINTED = 4
_MULTILINE = 1 << 12
_NOT_SYMBOLIC = 32
_ALIGNMENTS = {"left": 0, "centre": 1, "right": 2}
_PLAIN = Style()


class _Entries(PDFDictionary):
    """Quicker to write than ReportLab's dictionary, which checks and sorts its keys."""

    def format(self, document: Any, IND: Any = None) -> bytes:
        entries = (
            b"/%b %b" % (key.encode(), _formatted(value, document))
            for key, value in self.dict.items()
        )
        return b"<< %b >>" % b" ".join(entries)


def _formatted(value: Any, document: Any) -> bytes:
    return (
        str(value).encode() if type(value) in (str, int) else bytes(pdfdoc.format(value, document))
    )


def text_field(
    pen: Pen, name: Text, box: Box, value: Text = "", style: Style = _PLAIN, multiline: bool = False
) -> None:
    """Draws no border. The name must be unique in the kit; the page must not be turned."""
    room = box.size.box.inset(0.6, 0.2)
    layout = fit(value, style, room.size)
    if not pen.inked:
        return

    def draw() -> None:
        # A reader replaces what lies between these marks, and adds to it if they are missing
        # (ISO 32000, 12.7.4.3). It may do so in place, so no two fields share an appearance.
        pen.canvas.addLiteral("/Tx BMC")
        with pen.moved(0, -box.height):
            pen.text(room, value, style, "middle")
        pen.canvas.addLiteral("EMC")

    look = _look(pen, object(), box, draw) if value else _blank_look(box)
    _add(
        pen,
        name,
        box,
        FT=PDFName("Tx"),
        V=PDFString(str(value), enc="auto"),
        DA=PDFString(f"/{_FONT} {layout.style.size:g} Tf 0 g"),
        Q=_ALIGNMENTS[style.align],
        Ff=_MULTILINE if multiline or len(layout.lines) > 1 else 0,
        AP=_Entries({"N": look}),
    )


def tick_box(pen: Pen, name: Text, box: Box, ticked: bool = False) -> None:
    pen.rect(box, 0.5, fill=WHITE, stroke=INK, width=0.25)
    if not pen.inked:
        return
    side = box.width

    def tick() -> None:
        points = (0.2 * side, 0.55 * side), (0.42 * side, 0.78 * side), (0.82 * side, 0.22 * side)
        with pen.moved(0, -box.height):
            pen.line(*points, width=side / 7)

    looks = {"Yes": _look(pen, "ticked", box, tick), "Off": _look(pen, "clear", box, lambda: None)}
    state = PDFName("Yes" if ticked else "Off")
    appearance = PDFDictionary({"N": PDFDictionary(looks)})
    _add(pen, name, box, FT=PDFName("Btn"), V=state, AS=state, AP=appearance)


def _look(pen: Pen, key: Any, box: Box, draw: Any) -> Reference:
    """Viewers expect the origin at the lower left corner, so `draw` must draw above it."""
    bounds = Box(0, -box.height, box.width, box.height)
    return Reference(xObjectName(pen.form(("field", key, box.size), bounds, draw)))


def _blank_look(box: Box) -> PDFStream:
    """A kit has hundreds, and one of ReportLab's forms for each would be slow to write."""
    bounds = f"[0 0 {box.width * mm:.3f} {box.height * mm:.3f}]"
    return PDFStream(PDFDictionary({"Subtype": "/Form", "BBox": bounds}), b"/Tx BMC\nEMC\n", [])


def _add(pen: Pen, name: Text, box: Box, **entries: Any) -> None:
    canvas: Any = pen.canvas
    form, name = canvas.acroForm, f"{name}{pen.field_suffix}"
    if not form.fields:
        fonts = PDFDictionary({_FONT: _typing_font(form)})
        form.extras = {"DR": PDFDictionary({"Font": fonts}), "DA": PDFString(f"/{_FONT} 0 Tf 0 g")}
    lower_left = canvas.absolutePosition(box.x * mm, -box.bottom * mm)
    upper_right = canvas.absolutePosition(box.right * mm, -box.y * mm)
    widget = _Entries(
        {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "Rect": "[{:.3f} {:.3f} {:.3f} {:.3f}]".format(*lower_left, *upper_right),
            "P": canvas._doc.thisPageRef(),
            "F": _PRINTED,
            # A full stop would make the name a path.
            "T": PDFString(name.replace(".", " "), enc="auto"),
            "TU": PDFString(name, enc="auto"),
            **entries,
        }
    )
    canvas._addAnnotation(widget)
    form.fields.append(form.getRef(widget))


def _typing_font(form: Any) -> Any:
    """The whole body font, since nobody knows what will be typed."""
    face: Any = typeface(BODY["Regular"]).face
    data = BODY["Regular"].read_bytes()
    name = PDFName(face.name.decode())
    file = PDFStream(PDFDictionary({"Length1": len(data)}), data, filters=[PDFZCompress])
    descriptor = {
        "Type": PDFName("FontDescriptor"),
        "FontName": name,
        "Flags": _NOT_SYMBOLIC,
        "FontBBox": PDFArray(face.bbox),
        "ItalicAngle": 0,
        "Ascent": 830,
        "Descent": -230,
        "CapHeight": face.capHeight,
        "StemV": face.stemV,
        "FontFile2": form.getRef(file),
    }
    characters = bytes(range(32, 256)).decode("cp1252", errors="replace")
    font = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("TrueType"),
        "BaseFont": name,
        "Encoding": PDFName("WinAnsiEncoding"),
        "FirstChar": 32,
        "LastChar": 255,
        "Widths": PDFArray([face.getCharWidth(ord(c)) for c in characters]),
        "FontDescriptor": form.getRef(PDFDictionary(descriptor)),
    }
    return form.getRef(PDFDictionary(font))
