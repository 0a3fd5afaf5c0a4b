"""How the foot of the ladder plays."""

from referee.core.slips import Habit, of_kind
from referee.text import Message

HABITS = {
    "chip": Habit(0.9, Message("Plays any old card.")),
    "waffles": Habit(0.4, Message("Is often too shy to bid."), of_kind("pass", "discard")),
    "nutmeg": Habit(
        0.33, Message("Steals, and meddles with meals."), of_kind("steal", "joker", "foil")
    ),
    "ladle": Habit(0.18, Message("Now and then bids for anyone at all."), of_kind("bid")),
}
