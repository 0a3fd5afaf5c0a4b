"""The switches that a table sets before it starts."""

from referee.core.setup import HouseRule
from referee.games.leftovers.first_game import FIRST

SECRET = "secret-armies"
TARGET = 250

HOUSE_RULES = (
    HouseRule(
        SECRET,
        "What rivals can see",
        choices=((False, "Open fridge"), (True, "Secret armies")),
        help="With secret armies, rivals must explore your foods, and you may bluff them.",
        rule="ML11",
        headline=True,
    ),
    HouseRule(
        "target",
        "Points to win",
        TARGET,
        tuple((points, str(points)) for points in (150, 200, TARGET, 300, 350, 400, 500)),
        "A lower target makes a shorter game.",
        "ML29",
    ),
    HouseRule(
        "even-shelves",
        "Even shelves",
        help="One roll stocks every player’s shelf, so all armies have the same room.",
        rule="ML2",
    ),
    HouseRule(
        "round-down",
        "Actions round down",
        help="A second action takes eight foods, not five. You always have one.",
        rule="ML7",
    ),
    HouseRule(
        "kept-sixes",
        "Fresh food keeps its sixes",
        help="A fresh six counts, and the new roll is added to it.",
        rule="ML16",
    ),
    HouseRule(
        "halve-again",
        "Xeno’s Rule halves again",
        help="Each further attack without a rest halves a food’s strength once more.",
        rule="ML18",
    ),
    HouseRule(
        "high-ground",
        "The top shelf meets no place bonus",
        help="Foods on the top shelf attack every place as if it were their own.",
        rule="ML19",
    ),
    HouseRule(
        "roll-it-out",
        "Roll it out",
        help="Ask for every die of a fight, even one that cannot change the result.",
        rule="ML12",
        is_setting=True,
    ),
    FIRST.rule,
)
