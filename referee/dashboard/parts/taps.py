"""What a tap means. Each function gives the attributes that make any element tappable."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import BaseModel, PrivateAttr, StrictInt, StrictStr

from referee.core.errors import FoodCourtError
from referee.core.moves import Move, Value
from referee.text import Message

Action: TypeAlias = dict[str, str]
_MOST_MOVES = 12


class Upload(NamedTuple):
    """A file that came with a tap. The carrier deletes it once the tap is answered."""

    name: str
    path: Path

    def read(self, most: int) -> bytes:
        """One byte too many at most, so that its reader can tell that it is too large."""
        with self.path.open("rb") as file:
            return file.read(most + 1)


class Tap(BaseModel):
    """What the browser sends back."""

    id: str
    action: str
    args: list[StrictInt | StrictStr]
    fields: dict[str, str]
    """The named inputs on the screen."""
    seen: dict[str, Any]
    """What the page said about itself when it was drawn, such as the game's revision."""
    _upload: Upload | None = PrivateAttr(None)

    def with_upload(self, upload: Upload | None) -> "Tap":
        self._upload = upload
        return self

    @property
    def upload(self) -> Upload:
        if self._upload is None:
            raise FoodCourtError(Message("The file did not arrive. Choose it again."))
        return self._upload

    def number(self, index: int = 0) -> int:
        value = self.args[index] if index < len(self.args) else 0
        return value if isinstance(value, int) else 0

    def text(self, index: int = 0) -> str:
        return str(self.args[index]) if index < len(self.args) else ""

    def moves(self) -> list[Move]:
        """Those of a "play-all"."""
        moves, at = list[Move](), 0
        while at < len(self.args) and len(moves) < _MOST_MOVES:
            end = at + 2 + max(0, self.number(at))
            moves.append(Move(self.text(at + 1), tuple(self.args[at + 2 : end])))
            at = end
        return moves or [Move("")]


@lru_cache(maxsize=4096, typed=True)
def act(action: str, *args: Value) -> Action:
    """Any action that the page's own handler knows. The result is shared: do not change it."""
    return {"data-tap": json.dumps([action, *args], separators=(",", ":"))}


def play(*moves: Move) -> Action:
    """Several are checked one by one, and make one entry. Each then comes after its length."""
    if len(moves) == 1:
        return act("play", moves[0].kind, *moves[0].args)
    return act("play-all", *(part for m in moves for part in (len(m.args), m.kind, *m.args)))


def play_typed(move: Move, field: str) -> Action:
    """Play the move with the text of the input called `field` as one more argument."""
    return act("play-typed", field, move.kind, *move.args)


def pick(*values: Value) -> Action:
    """Replace this device's selection. With no values, clear it."""
    return act("pick", *values)


def pick_typed(field: str, *values: Value) -> Action:
    """Like `pick`, with the text of the input called `field` as one more value."""
    return act("pick-typed", field, *values)


def show_rule(rule_id: str) -> Action:
    return act("open", "rule", rule_id)


def go(page: str, **params: str) -> Action:
    """Open another page. Empty parameters are left out."""
    return act("go", page, *(part for pair in params.items() if pair[1] for part in pair))
