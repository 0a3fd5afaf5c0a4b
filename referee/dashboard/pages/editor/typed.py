"""What was typed in cells.

editor.js keeps each text, and sends it with every tap until a frame says that it was taken. So a
text may come late, from another page, or twice.
"""

from typing import NamedTuple

import htpy as h
from htpy import Node
from pydantic import TypeAdapter, ValidationError

from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Visit
from referee.play.drafts import Draft

_MOST_REMEMBERED = 200


class Typed(NamedTuple):
    id: str
    edition: str
    revision: str
    """Of the screen that it was typed on, which says what `row` meant."""
    table: str
    row: int
    column: str
    text: str


class _Taken(Draft):
    ids: tuple[str, ...] = ()


_TEXTS = TypeAdapter(list[Typed])


def typist(visit: Visit) -> Node:
    """editor.js puts the texts in the field, and taps the button when the typing pauses."""
    taken = " ".join(visit.draft("typed", _Taken).ids)
    return h.div(hidden=True)[
        h.input(name="typed", data_taken=taken), h.button(".typist", act("type"))
    ]


def new_texts(visit: Visit, tap: Tap) -> list[Typed]:
    """One that has been taken must not go over what was typed since."""
    try:
        texts = _TEXTS.validate_json(tap.fields.get("typed", ""))
    except ValidationError:
        return []
    return [each for each in texts if each.id not in visit.draft("typed", _Taken).ids]


def mark_taken(visit: Visit, texts: list[Typed]) -> None:
    ids = (*visit.draft("typed", _Taken).ids, *(each.id for each in texts))
    visit.keep("typed", _Taken(ids=ids[-_MOST_REMEMBERED:]))
