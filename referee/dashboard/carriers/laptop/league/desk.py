"""Choosing the games, and the tabs that show them."""

from collections.abc import Sequence
from typing import Any

import htpy as h
import streamlit as st

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop.league import names, views
from referee.dashboard.carriers.laptop.words import say
from referee.dashboard.pages.league import words
from referee.dashboard.pages.league.choices import (
    EARLIEST,
    GAMES,
    LATEST,
    SPANS,
    SUBJECT,
    VIEWS,
    Choices,
)
from referee.league.results import Result, results
from referee.league.standings import standings
from referee.play.room import Device, Room

_LISTS = (("game", "Game", GAMES, 196), ("span", "When", SPANS, 152))
_SHOW = {"standings": views.table, "rivals": views.rivals, "games": views.games}


def show_league(room: Room, device: Device) -> None:
    with st.container(key="league"):
        try:
            _show(room, device, results(room.store.history))
        except FoodCourtError as error:
            say(h.p(".league-trouble", role="alert")[str(error)])


def _show(room: Room, device: Device, games: Sequence[Result]) -> None:
    chosen = _choose(room, device, any(game.with_bots for game in games))
    with st.container(key="findings-league"):
        # Only the open tab is worked out.
        tabs = st.tabs(list(VIEWS.values()), key="league-view", on_change="rerun")
        view, tab = next((v, tab) for v, tab in zip(VIEWS, tabs, strict=True) if tab.open)
        with tab:
            if view == "names":
                names.show(room, games)
            elif counted := chosen.among(games):
                _SHOW[view](standings(counted))
            else:
                say(h.h2[words.why_none(chosen, games)])
                afresh = (device.id, SUBJECT, Choices())
                st.button(words.EVERYTHING, on_click=room.drafts.put, args=afresh)


def _choose(room: Room, device: Device, has_bots: bool) -> Choices:
    """The device's draft is the truth, since Streamlit forgets its widgets at a reload."""
    chosen = room.drafts.get(device.id, SUBJECT, Choices)

    def keep(field: str) -> None:
        draft = room.drafts.get(device.id, SUBJECT, Choices)
        value = st.session_state[f"league-{field}"]
        room.drafts.put(device.id, SUBJECT, draft.changed(**{field: value}))

    def bound(field: str) -> dict[str, Any]:
        key, value = f"league-{field}", getattr(chosen, field)
        # Setting it needlessly would wipe out whatever is being typed.
        if key not in st.session_state or st.session_state[key] != value:
            st.session_state[key] = value
        return {"key": key, "on_change": keep, "args": (field,)}

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        for field, label, options, width in _LISTS:
            # With nothing to type, a tablet keeps its keyboard down.
            st.selectbox(
                label,
                list(options),
                format_func=options.__getitem__,
                filter_mode=None,
                width=width,
                **bound(field),
            )
        if chosen.span == "dates":
            for field, label in (("first", "From"), ("last", "To")):
                st.date_input(label, None, EARLIEST, LATEST, width=160, **bound(field))
        if has_bots:
            st.toggle(words.BOTS, **bound("bots"))
    return chosen
