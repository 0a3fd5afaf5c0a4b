"""Where the fonts are. They come from packages, under the Open Font License or Apache's."""

from importlib.resources import files
from pathlib import Path

_FAMILIES = Path(str(files("rendercv_fonts")))

DISPLAY = Path(str(files("font_fredoka_one"))) / "files" / "FredokaOne-Regular.ttf"
"""Basic Latin only."""
BODY = {
    style: _FAMILIES / "Source Sans 3" / f"SourceSans3-{style}.ttf"
    for style in ("Regular", "Bold", "Italic", "BoldItalic")
}
"""Latin, Greek, Cyrillic and Vietnamese."""
FALLBACKS = tuple(
    _FAMILIES / "Noto Sans" / f"NotoSans{script}-Regular.ttf" for script in ("", "SC", "JP", "KR")
)
STAND_INS = {
    family: tuple(_FAMILIES / family / f"{family.replace(' ', '')}-{style}.ttf" for style in BODY)
    for family in ("Roboto", "Gentium Book Plus")
}
"""For text in an edition's SVG: a sans-serif about as wide as Arial, and a serif as Times."""
