"""Who each customer is and which lines they get. It is the same on every device, and in a replay.

Customers are numbered from 0, in the order that they come in.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from referee.dashboard.games.lunch_rush.feeding import face, fed
from referee.dashboard.games.lunch_rush.lines import HECKLES, NAMES, OPENERS, WALKING_OUT
from referee.dashboard.games.lunch_rush.pieces import LunchScene
from referee.dashboard.games.lunch_rush.remarks import REMARKS
from referee.games.lunch_rush.state import Customer
from referee.text import Message, _

_HECKLES_EACH = 2


class Diner(NamedTuple):
    name: str
    picture: str
    says: str


def start(scene: LunchScene) -> int:
    """Varies the lines from table to table. The set-up's names outlast any renaming."""
    names = [player.name for player in scene.setup.players]
    return crc32(ascii((names, scene.state.first)).encode())


def name_of(scene: LunchScene, number: int) -> str:
    return str(NAMES[(start(scene) + number) % len(NAMES)])


def heckles(scene: LunchScene, number: int) -> tuple[str, ...]:
    first = (start(scene) + number) * _HECKLES_EACH
    return tuple(str(HECKLES[(first + n) % len(HECKLES)]) for n in range(_HECKLES_EACH))


def diner(scene: LunchScene, number: int, customer: Customer) -> Diner:
    if how := fed(customer):
        says = _line(scene, number, REMARKS[how], lambda other: fed(other) is how)
    elif hunger := customer.hunger:
        says = _line(scene, number, OPENERS[hunger - 1], lambda other: other.hunger == hunger)
    else:
        says = _("Guess how hungry.")
    return Diner(name_of(scene, number), face(customer), says)


def leaver(scene: LunchScene, number: int) -> Diner:
    says = _line(scene, number, WALKING_OUT, lambda other: other.holder is None)
    return Diner(name_of(scene, number), "customers/walked-out", says)


def passer_by(customer: Customer) -> Diner:
    """The calculator's, who belongs to no lunch."""
    lines = REMARKS[how] if (how := fed(customer)) else OPENERS[customer.hunger - 1]
    says = str(lines[(customer.hunger + sum(customer.meal or ())) % len(lines)])
    if not customer.hunger:
        says = _("Guess how hungry.")
    return Diner("", face(customer), says)


def _line(
    scene: LunchScene, number: int, lines: Sequence[Message], is_alike: Callable[[Customer], bool]
) -> str:
    """The first unused line from this customer's own place in the list.

    Taking them in turn would hand the next customer a line that a joker had just cut short.
    """
    earlier = [n for n, visit in enumerate(scene.state.visits[:number]) if is_alike(visit.customer)]
    offset, used = start(scene), set[int]()
    for each in (*earlier, number):
        if len(used) == len(lines):
            used.clear()
        at = (offset + each) % len(lines)
        while at in used:
            at = (at + 1) % len(lines)
        used.add(at)
    return str(lines[at])
