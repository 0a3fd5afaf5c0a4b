"""A game's place in an evening. A post is one table all evening, or with number 0 the room's TV."""

from typing import Any, NamedTuple

from referee.core.corrections import CALL
from referee.core.errors import FoodCourtError
from referee.core.match import Match
from referee.core.moves import Move
from referee.play.changes import EVERYTHING
from referee.play.drafts import EVERYONE, Draft
from referee.play.room import Device, Room
from referee.store.evenings import Evening, Round
from referee.store.store import Store
from referee.text import Message

TABLE_NAMES = (
    Message("The Salad Bar"),
    Message("The Deep Fryer"),
    Message("The Sneeze Guard"),
    Message("The Tray Return"),
    Message("The Hot Plate"),
    Message("The Gravy Boat"),
    Message("The Pickle Jar"),
    Message("The Drive-Thru"),
    Message("The Crumb Tray"),
    Message("The Ice Machine"),
    Message("The Soup Kettle"),
    Message("The Napkin Pile"),
    Message("The Wobbly One"),
    Message("The Grease Trap"),
    Message("The Heat Lamp"),
    Message("The Ketchup Pump"),
    Message("The Doggy Bag"),
    Message("The Lost Spork"),
    Message("The Mop Bucket"),
    Message("The Ball Pit"),
)


def table_name(number: int) -> str:
    return str(TABLE_NAMES[(number - 1) % len(TABLE_NAMES)])


class Post(NamedTuple):
    evening: str
    number: int

    def __str__(self) -> str:
        return f"{self.evening}-{self.number}"

    @classmethod
    def read(cls, text: str) -> "Post":
        evening, _, number = text.partition("-")
        return cls(evening, int(number[:3]) if number.isdecimal() else 0)

    def game(self, store: Store) -> str:
        """The id of the one that is at this table now, if there is one."""
        evening = store.evenings.get(self.evening)
        tables = evening.round.tables if evening and not evening.deleted else ()
        if 0 < self.number <= len(tables) and (identity := tables[self.number - 1].identity):
            return game.id if (game := store.history.find(identity)) else ""
        return ""


class _Holder(Draft):
    device: str = ""


def take_post(room: Room, device: Device) -> None:
    """A table has one tablet, so that nobody can scan its sign and look at its secrets unseen."""
    if Post.read(device.post).number:
        room.drafts.put(EVERYONE, device.post, _Holder(device=device.id))
        room.changes.tell(EVERYTHING)


def game_for(room: Room, device: Device) -> str:
    """That of an evening's tablet. Raises unless it has one."""
    if room.drafts.get(EVERYONE, device.post, _Holder).device not in ("", device.id):
        raise FoodCourtError(
            Message("Another device has scanned this table’s code. Scan it to take it back.")
        )
    if not (game_id := Post.read(device.post).game(room.store)):
        raise FoodCourtError(Message("This table has no game just now."))
    return game_id


class Sitting(NamedTuple):
    evening: Evening
    round: int
    table: int

    @classmethod
    def of(cls, store: Store, identity: str) -> "Sitting | None":
        for evening in store.evenings.holding(f'"{identity}"') if identity else ():
            for number, each in enumerate(evening.rounds, 1):
                for at, table in enumerate(each.tables, 1):
                    if table.identity == identity:
                        return cls(evening, number, at)
        return None

    @property
    def planned(self) -> Round:
        return self.evening.rounds[self.round - 1]


def on_time(step: Match[Any], sitting: Sitting | None) -> Match[Any]:
    """Once the clock has run out, an entry that completes a round of turns calls the game there."""
    if sitting and sitting.planned.seconds_left == 0 and step.previous:
        for nth, (before, _, after) in enumerate(step.made(), 1):
            is_lap = (step.game.laps(after) or 0) > (step.game.laps(before) or 0)
            if is_lap and step.game.outcome(after) is None:
                return step.previous.play(*step.entry[:nth], Move(CALL, ("now",)))
    return step
