"""Small pieces of markup. htpy escapes every string, so names stay text."""

from collections.abc import Iterable
from datetime import date
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from art.palette import INK, WHITE, text_on, tint
from referee.core.dice import FACES, die
from referee.core.moves import Move
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Action, act, go, play, show_rule
from referee.text import Message, Text, _, per_language

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}
_PIPS[6] = (0, 2, 3, 5, 6, 8)


REPEATS = {"data-repeats": ""}
"""For a group of buttons that are meant to be tapped quickly, again and again."""


def button(
    label: Node,
    action: Action | None,
    css: str = "",
    *,
    name: Text | None = None,
    pressed: bool | None = None,
) -> h.Element:
    """`css` may be "primary", "quiet", "danger" or "wide". No action disables it."""
    return h.button(
        action or {},
        disabled=action is None,
        class_=f"btn {css}",
        aria_label=name,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )[label]


THEME_SWITCH = button(
    [h.span(".when-light")[Message("Dark theme")], h.span(".when-dark")[Message("Light theme")]],
    act("theme"),
)
SOUND_SWITCH = button(
    [
        h.span(".when-silent")[Message("Turn sound on")],
        h.span(".when-loud")[Message("Turn sound off")],
    ],
    act("sound"),
)


CLOCK = h.b(".clock", role="timer")
"""Filled in by the browser, from the frame's `clock`."""

BLOCKED_DOWNLOADS = h.small(".soft.insecure-only")[
    Message(
        "Over Wi-Fi, Chrome may block a download as insecure. "
        "Choose Keep, or download on the laptop."
    )
]


def download(label: Text, address: str) -> h.Element:
    return h.a(".btn", href=address, download=True)[label]


def upload(label: Text, action: Action, most_bytes: int, css: str = "") -> h.Element:
    """Asks for a file, and then taps with it."""
    return h.button(action, class_=f"btn {css}", data_upload=most_bytes)[label]


def page_header(title: Text, picture_name: str, *extras: Node) -> Node:
    """The bar at the top of every page but the table."""
    return h.header(".page-head")[
        button(_("‹ Home"), go("home"), "quiet"), picture(picture_name), h.h1[title], row(extras)
    ]


def sorry(picture_name: str, title: Text, text: Text, *more: Node) -> Node:
    """A whole page with one thing to say."""
    return h.main(".sorry.card.stack")[picture(picture_name), h.h1[title], h.p[text], more]


def row(*children: Node) -> h.Element:
    """Buttons side by side, wrapping as needed."""
    return h.div(".row")[children]


def choices(label: Text, options: Iterable[tuple[Node, Action | None, bool]]) -> h.Element:
    """One of several: each option is its label, its action, and whether it is the chosen one."""
    return h.div(".choices", role="group", aria_label=label)[
        h.span(".label", aria_hidden="true")[label],
        row([button(text, action, pressed=chosen) for text, action, chosen in options]),
    ]


def stepper(label: Text, value: Node, less: Action | None, more: Action | None) -> h.Element:
    return h.div(".stepper", REPEATS, role="group", aria_label=label)[
        h.span(".label", aria_hidden="true")[label],
        button("−", less, name=_("{label}: less", label=label)),
        h.b[value],
        button("+", more, name=_("{label}: more", label=label)),
    ]


def text_field(name: str, label: Text, value: str = "", numeric: bool = False) -> h.Element:
    """Its text goes with every tap. Enter taps the nearest primary button."""
    return h.label(".field")[
        h.span(".label")[label],
        h.input(name=name, value=value, autocomplete="off", type="number" if numeric else "text"),
    ]


def date_field(name: str, label: Text, value: date | None) -> h.Element:
    return h.label(".field")[
        h.span(".label")[label], h.input(type="date", name=name, value=str(value or ""))
    ]


def qr_code(link: str) -> Markup:
    import segno  # The pocket has no links, and so need not carry this.

    return Markup(
        segno.make(link).svg_inline(dark=INK, light=WHITE, omitsize=True, title=_("QR code"))
    )


def dialog(title: Text, *body: Node) -> h.Element:
    """Whatever it covers should be marked inert."""
    box = h.div(".dialog.card", role="dialog", aria_modal="true", aria_label=title, tabindex=-1)
    return h.div(".dialog-back", data_key=title)[
        box[
            h.header[h.h2[title], button(_("Close"), act("open"), "close")],
            h.div(".stack", tabindex=0)[body],
        ]
    ]


@cache
def die_face(face: int) -> Markup:
    """As large as the surrounding text, unless styled otherwise."""
    pips = "".join(f"M{14 + 16 * (pip % 3)} {14 + 16 * (pip // 3)}h0" for pip in _PIPS[face])
    return Markup(
        h.svg(".die", viewBox="0 0 60 60", role="img", aria_label=str(face))[
            h.rect(x=2, y=2, width=56, height=56, rx=12), h.path(d=pips)
        ]
    )


def dice_pad(label: Text, *first: Move) -> h.Element:
    """Each face makes the `first` moves, and then is the die."""
    return h.div(".dice-pad", role="group", aria_label=label)[
        [h.button(play(*first, die(face)))[die_face(face)] for face in FACES]
    ]


@per_language
def plain_dice_pad() -> Markup:
    return Markup(dice_pad(_("The die shows")))


def rule_links(rule_ids: Iterable[str]) -> Node:
    rules = list(dict.fromkeys(rule_ids))
    if not rules:
        return None
    return button([_("Why?"), " ", h.small[" ".join(rules[:3])]], show_rule(" ".join(rules)), "why")


@cache
def colours(colour: str) -> str:
    """A style attribute that sets --side, --side-pale and --on-side, the text to put on it."""
    return f"--side:{colour};--side-pale:{tint(colour)};--on-side:{text_on(colour)}"
