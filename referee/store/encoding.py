"""Set-ups and moves as JSON, the same in the database and in an exported game."""

from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationError,
)

from referee.core.content import Content
from referee.core.game import Game
from referee.core.match import Entry
from referee.core.moves import MOST, Move
from referee.core.setup import Player, Setup
from referee.games import get_game
from referee.store.errors import BadFileError
from referee.text import Message

LATEST = 32e9
"""In seconds since 1970. Windows cannot show a date much beyond the year 3000."""

Text = Annotated[StrictStr, Field(max_length=2000)]
Number = Annotated[StrictInt, Field(ge=-MOST, le=MOST)]


def _starts_with_kind(move: list[Any]) -> list[Any]:
    if not isinstance(move[0], str):
        raise ValueError("a move starts with its kind, as text")
    return move


MoveData = Annotated[
    list[Text | Number], Field(min_length=1, max_length=500), AfterValidator(_starts_with_kind)
]
EntryData = Annotated[list[MoveData], Field(min_length=1)]
ENTRY = TypeAdapter[list[list[Any]]](EntryData)


def entry_data(entry: Entry) -> list[list[int | str]]:
    return [[move.kind, *move.args] for move in entry]


def entry_from(data: list[list[Any]]) -> Entry:
    return tuple(Move(kind, tuple(args)) for kind, *args in data)


class PlayerData(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Text
    side: Text


class SetupData(BaseModel):
    model_config = ConfigDict(extra="forbid")

    players: list[PlayerData] = Field(max_length=20)
    house_rules: dict[Text, StrictBool | Number | Text] = Field(max_length=100)

    @classmethod
    def of(cls, setup: Setup[Any]) -> "SetupData":
        players = [PlayerData(name=player.name, side=player.side) for player in setup.players]
        return cls(players=players, house_rules=dict(setup.house_rules))

    @classmethod
    def alike(cls, first: str, second: str) -> bool:
        """Of two set-ups as JSON. One may have house rules that the other's release lacked."""
        try:
            a, b = cls.model_validate_json(first), cls.model_validate_json(second)
        except ValidationError:
            return False
        return (
            a.players == b.players
            and a.house_rules | b.house_rules == b.house_rules | a.house_rules
        )

    def setup(self, game: Game[Any, Any], content: Content, rules_version: int) -> Setup[Any]:
        players = [Player(player.name, player.side) for player in self.players]
        return game.setup(players, content, self.house_rules, rules_version)


def rules_for(game_id: str, rules_version: int) -> Game[Any, Any]:
    """Ask before reading the content: newer rules may have newer tables too."""
    game = get_game(game_id)
    if rules_version > game.rules_version:
        why = Message(
            "It was played under newer rules for {game} (version {n}). "
            "Update Food Court to open it."
        )
        raise BadFileError(why.having(game=game.title, n=rules_version))
    return game
