"""How the foot of the ladder plays."""

from referee.core.slips import Habit, of_kind
from referee.text import Message

HABITS = {
    "chip": Habit(1, Message("Picks its fights at random.")),
    "waffles": Habit(0.4, Message("Would often rather end the turn."), of_kind("end", "pass")),
    "nutmeg": Habit(
        0.35, Message("Attacks first, and counts afterwards."), of_kind("attack", "splash")
    ),
    "ladle": Habit(0.1, Message("Now and then cannot resist the shop."), of_kind("buy", "very")),
}
