"""What must hold for any page of any kit, and small ways to make pages."""

from functools import cache
from io import BytesIO

from PIL import ImageStat
from pypdf import PdfReader

from printables.drawing.geometry import POINT
from printables.formats import make
from printables.kit import Job
from printables.kits import get_kit
from printables.options import Options
from printables.raster import page_image
from referee.editions import load_content
from tests.printables.reading import fonts, holds, read

SAFE_MARGIN = 6.35
_CROP_MARK = 0.21 / POINT


@cache
def kit_file(game_id, form="pdf", **options):
    return make(get_kit(game_id), Job(load_content(game_id), Options(**options)), form)


def faults(pdf):
    found = [
        f"{font['/BaseFont']} is not embedded"
        for font in fonts(pdf)
        if "/FontFile2" not in font.get("/FontDescriptor", {})
    ]
    for number, sheet in enumerate(read(pdf), 1):
        found += [f"page {number}: {fault}" for fault in dict.fromkeys(_page_faults(sheet))]
    return found


def _page_faults(sheet):
    safe = sheet.size.box.inset(SAFE_MARGIN)
    for mark in sheet.marks:
        is_crop_mark = mark.kind == "stroke" and mark.size <= _CROP_MARK and 0 in mark.box.size
        if mark.visible and not (is_crop_mark or holds(safe, mark.visible)):
            yield f"a {mark.kind} is in the margin, at {mark.visible}"
    for run in sheet.of("text"):
        if run.size < 7 - 1e-3:
            yield f"“{run.text}” is {run.size:.2f} pt"
        if "\0" in run.text:
            yield f"“{run.text}” has a missing glyph"
        if not holds(run.clip, run.box):
            yield f"“{run.text}” is clipped"


def ink(pdf, dpi=300):
    """How much black would be as dark, in square millimetres. Coarser pixels fatten thin lines."""
    total = 0
    for index in range(len(PdfReader(BytesIO(pdf)).pages)):
        grey = page_image(pdf, index, dpi).convert("L")
        total += (1 - ImageStat.Stat(grey).mean[0] / 255) * grey.width * grey.height
    return total * (25.4 / dpi) ** 2
