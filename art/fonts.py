"""Where the fonts are. They come from packages, all under the Open Font License."""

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
