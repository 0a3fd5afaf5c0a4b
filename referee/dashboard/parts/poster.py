"""The parts of a picture to share. `share.js` paints it to a file, and knows only these three."""

from unicodedata import east_asian_width

import htpy as h
from htpy import Node

from referee.dashboard.parts.pictures import picture_url

CREAM, GOLD, INK = "#fffaf0", "#ffd23f", "#26122e"
_image = h.Element("image")


def poster(label: str, art: str, title: str, facts: str, badge: str, *body: Node) -> Node:
    """1200 by 630. Its head has a picture, two lines and perhaps a second picture."""
    return h.svg(".result", viewBox="0 0 1200 630", role="img", aria_label=label)[
        box(0, 0, 1200, 630, CREAM),
        box(0, 0, 1200, 176, INK),
        image(picture_url(art), 30, 18, 140),
        text(title, 190, 92, 62, 850 if badge else 960, GOLD, "display"),
        text(facts, 192, 142, 32, 850, CREAM),
        bool(badge) and image(picture_url(badge), 1040, 18, 140),
        body,
        image(picture_url("common/logo"), 968, 546, 56),
        text("Food Court", 1030, 584, 25, 160, INK, "display"),
    ]


def box(x: float, y: float, width: float, height: float, fill: str, line: str = "none") -> Node:
    outline = f"M{x:g},{y:g}h{width:g}v{height:g}h{-width:g}Z"
    return h.path(d=outline, fill=fill, stroke=line, stroke_width=2)


def image(url: str, x: float, y: float, size: float) -> Node:
    return _image(href=url, x=f"{x:g}", y=f"{y:g}", width=f"{size:g}", height=f"{size:g}")


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    room: float,
    colour: str,
    font: str = "body",
    anchor: str = "start",
) -> Node:
    """Set smaller if it might not fit. Only the browser knows the widths, so this guesses wide."""
    ems = sum(
        1 if east_asian_width(c) in "WF" or c in "MWmw" else 0.7 if c.isupper() else 0.52
        for c in words
    )
    style = f"font-family:var(--{font});font-size:{min(size, room / max(ems, 1)):.0f}px"
    return h.text(x=f"{x:g}", y=f"{y:.0f}", fill=colour, text_anchor=anchor, style=style)[words]
