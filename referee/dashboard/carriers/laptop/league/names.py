"""Merging two spellings of one person, and undoing that."""

from collections.abc import Callable, Sequence
from typing import Any

import htpy as h
import streamlit as st

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop.words import say
from referee.dashboard.pages.league import words
from referee.dashboard.pages.league.choices import SUBJECT
from referee.league import spellings
from referee.league.results import Result
from referee.play.room import Room

_FIELDS = {"league-spelling": "This name", "league-into": "is really"}
_TROUBLE = "league-trouble"


def show(room: Room, games: Sequence[Result]) -> None:
    people = {person.name: str(person) for person in spellings.persons(games).values()}
    say(h.p[words.MERGING])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for key, label in _FIELDS.items():
            st.selectbox(
                label,
                list(people),
                None,
                format_func=lambda name: people.get(name, name),
                key=key,
                placeholder="Choose a name",
                width=280,
            )
        st.button("Merge", "league-merge", type="primary", on_click=_merge_chosen, args=(room,))
    if trouble := st.session_state.pop(_TROUBLE, ""):
        say(h.p(".league-trouble", role="alert")[trouble])
    if alike := spellings.alike(games):
        say(h.h3["Names that look alike"])
    for one, other in alike:
        question, key = h.p[f"Is {one} really {other}?"], f"{one.name}\n{other.name}".encode().hex()
        _line(question, "Yes, merge", key, _merge, room, one.name, other.name)
    if merges := room.store.history.merges.standing():
        say(h.h3["Merged"])
    for merge_id, merge in reversed(merges.items()):
        _line(words.merged(merge), "Undo", merge_id, _undo, room, merge_id)


def _line(text: h.Node, label: str, key: str, action: Callable[..., Any], *args: object) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.button(label, f"league-{key}", on_click=action, args=args)
        say(text)


def _merge_chosen(room: Room) -> None:
    if _merge(room, *(st.session_state.get(key) or "" for key in _FIELDS)):
        st.session_state.update(dict.fromkeys(_FIELDS))


def _merge(room: Room, spelling: str, into: str) -> bool:
    return _change(room, lambda: spellings.merge(room.store.history, spelling, into))


def _undo(room: Room, merge_id: str) -> None:
    _change(room, lambda: room.store.history.merges.undo(merge_id))


def _change(room: Room, change: Callable[[], None]) -> bool:
    try:
        change()
    except FoodCourtError as error:
        st.session_state[_TROUBLE] = str(error)
        return False
    room.changes.tell(SUBJECT)
    return True
