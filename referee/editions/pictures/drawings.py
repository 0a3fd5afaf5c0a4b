"""An SVG that can be drawn in good time, on a screen or on paper."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from referee.editions.pictures.svg import clean_tree
from referee.editions.pictures.svg_styles import MARKERS, apply_styles
from referee.editions.pictures.svg_weights import TooMuchWorkError
from referee.editions.pictures.svg_work import weigh

_EFFECTS = {"pattern", "mask", "filter", "marker"}
_UNPRINTED = {
    "clip-path": re.compile(r"(circle|ellipse|inset|polygon|path|rect|xywh)\("),
    "transform-box": re.compile("fill-box|stroke-box"),
    "vector-effect": re.compile("non-scaling-stroke"),
}


class Drawing(NamedTuple):
    root: Element
    """With its styles applied."""
    simplified: TooMuchWorkError | None
    """Why it has lost its effects, if it has."""


def drawing(data: bytes) -> Drawing:
    """Release 1 took effects of any weight, and printed none. Its editions must still open."""
    root = clean_tree(data)
    apply_styles(root)
    try:
        weigh(root)
    except TooMuchWorkError as error:
        if not any(each.tag in _EFFECTS or each.get("filter") for each in root.iter()):
            raise
        _drop_effects(root)
        weigh(root)
        return Drawing(root, error)
    return Drawing(root, None)


def cautions(drawn: Drawing) -> list[str]:
    """How the print may differ from the file."""
    found = []
    if drawn.simplified:
        found.append(
            f"{drawn.simplified} Until then it is shown and printed without any patterns, masks, "
            "filters or markers."
        )
    if any("".join(text.itertext()).strip() for text in drawn.root.iter("text")):
        found.append(
            "Its text prints in the kit’s fonts, which have no emoji and may differ from the "
            "screen’s. Turn the text into outlines to keep its look."
        )
    for name, unprinted in _UNPRINTED.items():
        values = (unprinted.match(each.get(name, "")) for each in drawn.root.iter())
        if value := next(filter(None, values), None):
            style = f"{name}: {value[0].removesuffix('(')}"
            found.append(f"Its style “{style}” is not printed. A PNG would print as it looks.")
    return found


def _drop_effects(root: Element) -> None:
    patterns = {f"url(#{pattern.get('id')}" for pattern in root.iter("pattern")}
    for element in root.iter():
        element[:] = [child for child in element if child.tag not in _EFFECTS]
        for name in ("mask", "filter", *MARKERS):
            element.attrib.pop(name, None)
        for name in ("fill", "stroke"):
            address, _, instead = element.get(name, "").partition(")")
            if address in patterns:
                element.set(name, instead.strip() or "none")
