"""The switches that a table sets before it starts."""

from referee.core.setup import HouseRule
from referee.games.leftovers.first_game import first_game
from referee.text import _, per_language

SECRET = "secret-armies"
TARGET = 250


@per_language
def house_rules() -> tuple[HouseRule, ...]:
    return (
        HouseRule(
            SECRET,
            _("What rivals can see"),
            choices=((False, _("Open fridge")), (True, _("Secret armies"))),
            help=_("With secret armies, rivals must explore your foods, and you may bluff them."),
            rule="ML11",
            headline=True,
        ),
        HouseRule(
            "target",
            _("Points to win"),
            TARGET,
            tuple((points, str(points)) for points in (150, 200, TARGET, 300, 350, 400, 500)),
            _("A lower target makes a shorter game."),
            "ML29",
        ),
        HouseRule(
            "even-shelves",
            _("Even shelves"),
            help=_("One roll stocks every player’s shelf, so all armies have the same room."),
            rule="ML2",
        ),
        HouseRule(
            "round-down",
            _("Actions round down"),
            help=_("A second action takes eight foods, not five. You always have one."),
            rule="ML7",
        ),
        HouseRule(
            "kept-sixes",
            _("Fresh food keeps its sixes"),
            help=_("A fresh six counts, and the new roll is added to it."),
            rule="ML16",
        ),
        HouseRule(
            "halve-again",
            _("Xeno’s Rule halves again"),
            help=_("Each further attack without a rest halves a food’s strength once more."),
            rule="ML18",
        ),
        HouseRule(
            "high-ground",
            _("The top shelf meets no place bonus"),
            help=_("Foods on the top shelf attack every place as if it were their own."),
            rule="ML19",
        ),
        HouseRule(
            "roll-it-out",
            _("Roll it out"),
            help=_("Ask for every die of a fight, even one that cannot change the result."),
            rule="ML12",
            is_setting=True,
        ),
        first_game().rule,
    )
