"""The switches that a table can choose."""

from collections.abc import Mapping

from referee.core.setup import HouseRule, Setting
from referee.games.takeover.first_game import FIRST

SCOREKEEPER, FULL = "scorekeeper", "full"
EVERY_PAWN: Mapping[str, Setting] = {"level": FULL}

HOUSE_RULES = (
    HouseRule(
        "executive",
        "Which game",
        False,
        ((False, "The designers’ game"), (True, "Executive rules")),
        "The executive rules are ours, for tables that want decisions: roll two dice and move by "
        "either, and lead regions of the map for their benefits.",
        "FT27",
        headline=True,
    ),
    HouseRule(
        "level",
        "Referee",
        FULL,
        ((SCOREKEEPER, "Scorekeeper"), (FULL, "Full referee")),
        "The Scorekeeper takes a tap only when a restaurant changes hands. The Full referee "
        "hears every die, and follows every pawn.",
        headline=True,
        is_setting=True,
    ),
    HouseRule(
        "states",
        "Who picks the states",
        "referee",
        (("referee", "The referee picks"), ("players", "We tap the map")),
        "In the designers’ game the state never changes the result, so it is quicker to let the "
        "referee pick. Under the executive rules you always pick.",
        "FT6",
        only_with=("level", FULL),
        is_setting=True,
    ),
    HouseRule(
        "exact-home",
        "Home needs an exact roll",
        help="With ten, you must end your move on your home. Overshoot and you go round again.",
        rule="FT21",
    ),
    HouseRule(
        "safe-ten",
        "Ten restaurants protect against everything",
        help="With ten, squares and your own cards cannot cost you a restaurant either.",
        rule="FT21",
    ),
    HouseRule(
        "quick-start",
        "No odd roll needed to start",
        help="Any roll moves a pawn off its home.",
        rule="FT5",
        only_with=("executive", False),
    ),
    HouseRule(
        "risky-battles",
        "Losing a battle costs the attacker",
        help="An attacker who loses a battle loses a US restaurant. Other contests stay free.",
        rule="FT10",
    ),
    HouseRule(
        "roll-it-out",
        "Roll it out",
        help="Ask for every die, even one that cannot change the result.",
        rule="FT7",
        is_setting=True,
    ),
    HouseRule(
        "round-limit",
        "Round limit",
        0,
        ((0, "None"), *((rounds, f"{rounds} rounds") for rounds in (10, 15, 20, 30, 40))),
        "If nobody has won by then, most restaurants wins, Europe included. A tie is shared.",
        "FT20",
    ),
    FIRST.rule,
)
