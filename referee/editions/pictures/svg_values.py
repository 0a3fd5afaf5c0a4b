"""CSS's colours, lengths and transforms, in the plain forms that SVG itself has."""

import math
import re
from functools import lru_cache

from tinycss2.color4 import parse_color

COLOURED = frozenset(
    ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
)
_PLAIN_UNITS = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360, "px": 1}
_MEASURE = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?|\.\d+)(deg|grad|rad|turn|px)")
_ONE_WAY = {
    "translateX": "translate({} 0)",
    "translateY": "translate(0 {})",
    "scaleX": "scale({} 1)",
    "scaleY": "scale(1 {})",
}
_ADDRESS = re.compile(r"""url\(\s*+["']?\s*+(#[^"'()]*+)["']?\s*\)""", re.I)
_LIGHT = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))+),.*\)", re.S)
_TO_LINEAR_SRGB = {
    "xyz-d65": ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570)),
    "xyz-d50": ((3.1341, -1.6174, -0.4907), (-0.9788, 1.9163, 0.0334), (0.0720, -0.2290, 1.4054)),
    "display-p3": ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
}
_BY_WAY_OF = {
    **dict.fromkeys(("hsl", "hwb"), "srgb"),
    **dict.fromkeys(("lab", "lch"), "xyz-d50"),
    **dict.fromkeys(("oklab", "oklch", "xyz"), "xyz-d65"),
}


def plain_value(name: str, value: str) -> str | None:
    """None for a value that a browser would pass over."""
    if "url(" in value.lower():
        return _ADDRESS.sub(r"url(\1)", value)
    if name in COLOURED:
        return _colour(value[:200])
    if name == "transform":
        value = _MEASURE.sub(lambda m: f"{float(m[1]) * _PLAIN_UNITS[m[2]]:g}", value)
        return re.sub(
            r"(translate[XY]|scale[XY])\(([^()]*)\)", lambda m: _ONE_WAY[m[1]].format(m[2]), value
        )
    return value


@lru_cache(maxsize=1024)
def _colour(value: str) -> str | None:
    if value.lower() in ("none", "inherit", "context-fill", "context-stroke"):
        return value.lower()
    light = _LIGHT.fullmatch(value)
    colour = parse_color(light[1] if light else value.partition("icc-color")[0])
    if colour is None or isinstance(colour, str):
        return colour and "currentColor"
    try:
        colour = colour.to(_BY_WAY_OF.get(colour.space, colour.space))
        levels = list(colour.coordinates)
        if colour.space == "display-p3":
            levels = [_linear(level) for level in levels]
        if colour.space != "srgb":
            rows = _TO_LINEAR_SRGB[colour.space]
            levels = [srgb(sum(a * b for a, b in zip(row, levels, strict=True))) for row in rows]
        shares = [*levels, colour.alpha] if colour.alpha < 1 else levels
        return "#" + bytes(round(255 * min(max(share, 0), 1)) for share in shares).hex()
    except (KeyError, ArithmeticError, ValueError):
        return None


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else math.pow((level + 0.055) / 1.055, 2.4)


def srgb(light: float) -> float:
    """The level, from 0 to 1, that stands for this much light."""
    return 12.92 * light if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
