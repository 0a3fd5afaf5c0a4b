"""The files that every page needs, by the address that it asks for them at."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.resources import files

from art import fonts
from art.gallery import picture_names, picture_svg
from referee.dashboard import games

_DASHBOARD = files("referee.dashboard")
_SHEETS = (
    "frame",
    "table",
    "moments",
    "pages",
    "rules",
    "history",
    "review",
    "alone",
    "league",
    "evening",
    "print",
    "editor",
)
_FONTS = {"display": fonts.DISPLAY, "body": fonts.BODY["Regular"], "bold": fonts.BODY["Bold"]}
_LARGE_FONTS = {"SC": fonts.FALLBACKS[1], "KR": fonts.FALLBACKS[3]}
LARGE = tuple(f"assets/fonts/{name}.ttf" for name in _LARGE_FONTS)
"""Fetched only for a name that the device's own fonts cannot show."""


@cache
def assets() -> Mapping[str, Callable[[], bytes]]:
    scripts = (_DASHBOARD / "carriers/scripts").iterdir()
    return {
        # Beside the page, since browsers differ on which of the two a url() is relative to.
        "style.css": _stylesheet,
        **{f"assets/{path.name}": path.read_bytes for path in scripts if path.name.endswith(".js")},
        **{f"assets/fonts/{n}.ttf": path.read_bytes for n, path in (_FONTS | _LARGE_FONTS).items()},
        **{f"assets/art/{name}.svg": partial(picture_svg, name) for name in picture_names()},
    }


def _stylesheet() -> bytes:
    sheets = [_DASHBOARD / f"parts/styles/{name}.css" for name in _SHEETS]
    for package in games.PACKAGES.values():
        styles = _DASHBOARD / "games" / package.rpartition(".")[2] / "styles"
        # Later rules win, so the names are numbered.
        sheets += sorted((each for each in styles.iterdir() if each.name.endswith(".css")), key=str)
    return b"".join(sheet.read_bytes() for sheet in sheets)
