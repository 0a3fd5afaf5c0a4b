"""How the foot of the ladder plays."""

from referee.core.slips import Habit, of_kind

HABITS = {
    "chip": Habit(1, "Picks its fights at random."),
    "waffles": Habit(0.4, "Would often rather end the turn.", of_kind("end", "pass")),
    "nutmeg": Habit(0.35, "Attacks first, and counts afterwards.", of_kind("attack", "splash")),
    "ladle": Habit(0.1, "Now and then cannot resist the shop.", of_kind("buy", "very")),
}
