"""The one component behind every screen: it shows our HTML, and sends back what was tapped."""

import threading
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, TypeAlias

import htpy as h
import streamlit as st
from htpy import Node
from pydantic import ValidationError

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.parts import button
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import Tap, go
from referee.dashboard.frame.visit import Visit

Handler: TypeAlias = Callable[[Tap], None]

# Streamlit sends a component's script with every frame, so this one only fetches the real one.
_LOADER = """
export default function (component) {
  if (window.foodCourt) return window.foodCourt(component)
  window.foodCourtNext = component
  import(location.origin + "/assets/surface.js").then(() => window.foodCourt(window.foodCourtNext))
}
"""


def show(
    visit: Visit,
    html: Node,
    on_tap: Handler | None = None,
    *,
    seen: Mapping[str, Any] | None = None,
    live: tuple[str, int] | None = None,
    announce: str = "",
) -> None:
    """Draw the page's markup; once a run. A `FoodCourtError` from `on_tap` becomes a notice.

    `seen` comes back with each tap. `live` is a game's id and its pulse when it was read: the
    page is drawn again when that changes. `announce` is read out by screen readers.
    """
    session = st.session_state
    session["shown"] = True
    data = {
        "html": str(h.fragment[html]),
        "seen": seen or {},
        "live": live,
        "announce": announce,
        "notice": session.pop("notice", ""),
        "answered": _answers().latest,
        "page": f"{visit.params.get('page')} {visit.params.get('table')}",
    }
    _component()(
        key="surface",
        data=data,
        on_tap_change=partial(_tapped, visit, on_tap),
        on_wake_change=lambda: None,
    )


def start_run() -> None:
    st.session_state["shown"] = False


def has_shown() -> bool:
    return bool(st.session_state["shown"])


def page_header(title: str, picture_name: str, *extras: Node) -> Node:
    """The bar at the top of every page but the table. Native widgets may follow it."""
    return h.header(".page-head")[
        button("‹ Home", go("home"), "quiet"),
        picture(picture_name),
        h.h1[title],
        h.div(".row")[extras],
    ]


@cache
def _component() -> Callable[..., object]:
    return st.components.v2.component("food_court", js=_LOADER, isolate_styles=False)


class _Answers:
    """A newer run can stop an older one wherever that touches the session, or run beside it."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.latest: str | None = None


def _answers() -> _Answers:
    answers: _Answers = st.session_state.setdefault("answers", _Answers())
    return answers


def _tapped(visit: Visit, on_tap: Handler | None) -> None:
    try:
        tap = Tap.model_validate(st.session_state["surface"].get("tap"))
    except ValidationError:
        return
    answers = _answers()
    # A tap with no answer is sent again. It must count once: not twice, and not never.
    with answers.lock:
        if tap.id != answers.latest:
            _handle(visit, on_tap, tap)
            answers.latest = tap.id


def _handle(visit: Visit, on_tap: Handler | None, tap: Tap) -> None:
    try:
        if tap.action == "go":
            names, values = map(str, tap.args[1::2]), map(str, tap.args[2::2])
            visit.go(tap.text(), **dict(zip(names, values, strict=False)))
        elif tap.action == "open":
            visit.open_dialog(*tap.args)
        elif on_tap:
            on_tap(tap)
    except FoodCourtError as error:
        visit.say(str(error))
