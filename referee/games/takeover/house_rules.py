"""The switches that a table can choose."""

from collections.abc import Mapping

from referee.core.setup import HouseRule, Setting
from referee.games.takeover.first_game import first_game
from referee.text import _, per_language

SCOREKEEPER, FULL = "scorekeeper", "full"
EVERY_PAWN: Mapping[str, Setting] = {"level": FULL}


@per_language
def house_rules() -> tuple[HouseRule, ...]:
    return (
        HouseRule(
            "executive",
            _("Which game"),
            False,
            ((False, _("The designers’ game")), (True, _("Executive rules"))),
            _(
                "The executive rules are ours, for tables that want decisions: roll two dice and "
                "move by either, and lead regions of the map for their benefits."
            ),
            "FT27",
            headline=True,
        ),
        HouseRule(
            "level",
            _("Referee"),
            FULL,
            ((SCOREKEEPER, _("Scorekeeper")), (FULL, _("Full referee"))),
            _(
                "The Scorekeeper takes a tap only when a restaurant changes hands. The Full "
                "referee hears every die, and follows every pawn."
            ),
            headline=True,
            is_setting=True,
        ),
        HouseRule(
            "states",
            _("Who picks the states"),
            "referee",
            (("referee", _("The referee picks")), ("players", _("We tap the map"))),
            _(
                "In the designers’ game the state never changes the result, so it is quicker to "
                "let the referee pick. Under the executive rules you always pick."
            ),
            "FT6",
            only_with=("level", FULL),
            is_setting=True,
        ),
        HouseRule(
            "exact-home",
            _("Home needs an exact roll"),
            help=_(
                "With ten, you must end your move on your home. Overshoot and you go round again."
            ),
            rule="FT21",
        ),
        HouseRule(
            "safe-ten",
            _("Ten restaurants protect against everything"),
            help=_("With ten, squares and your own cards cannot cost you a restaurant either."),
            rule="FT21",
        ),
        HouseRule(
            "quick-start",
            _("No odd roll needed to start"),
            help=_("Any roll moves a pawn off its home."),
            rule="FT5",
            only_with=("executive", False),
        ),
        HouseRule(
            "risky-battles",
            _("Losing a battle costs the attacker"),
            help=_(
                "An attacker who loses a battle loses a US restaurant. Other contests stay free."
            ),
            rule="FT10",
        ),
        HouseRule(
            "roll-it-out",
            _("Roll it out"),
            help=_("Ask for every die, even one that cannot change the result."),
            rule="FT7",
            is_setting=True,
        ),
        HouseRule(
            "round-limit",
            _("Round limit"),
            0,
            (
                (0, _("None", "round limit")),
                *((rounds, _("{n:# round|# rounds}", n=rounds)) for rounds in (10, 15, 20, 30, 40)),
            ),
            _(
                "If nobody has won by then, most restaurants wins, Europe included. A tie is "
                "shared."
            ),
            "FT20",
        ),
        first_game().rule,
    )
