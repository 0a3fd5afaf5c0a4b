"""How the foot of the ladder plays."""

from referee.core.slips import Habit, of_kind

HABITS = {
    "chip": Habit(0.9, "Plays any old card."),
    "waffles": Habit(0.4, "Is often too shy to bid.", of_kind("pass", "discard")),
    "nutmeg": Habit(0.33, "Steals, and meddles with meals.", of_kind("steal", "joker", "foil")),
    "ladle": Habit(0.18, "Now and then bids for anyone at all.", of_kind("bid")),
}
