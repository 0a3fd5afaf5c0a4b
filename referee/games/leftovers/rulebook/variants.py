"""For tables that know the usual game."""

from referee.core.rulebook import Chapter, Passage, Point
from referee.text import _


# fmt: off
def variants() -> tuple[Chapter, ...]:
    return (Chapter(_("Variant: bluffing"), "leftovers/secret", (
        Passage(_("Secret armies"), "ML11 ML9 ML10 ML20",
                _("The usual game is an **open fridge**. For a sneakier one, your cards lie face "
                  "down under your markers. Active points and banks stay public. Give each food a "
                  "**cover**: the group that it pretends to be. You may change a cover on your "
                  "turn."),
                (
                    Point("symbols/magnifier",
                          _("**When a rival explores it,** roll one die out of sight. If that is "
                            "under its defence points, counted before any become dice, tell them "
                            "its cover. Otherwise tell them its true group. Tell nobody else. They "
                            "get one answer, until it is shuffled.")),
                    Point("symbols/sword",
                          _("**A fight** shows everyone both true groups, and the dice and points "
                            "rolled. A captor sees the whole card.")),
                    Point("leftovers/secret",
                          _("**A shuffle** hides the food: your rivals must explore it again.")),
                    Point("symbols/computer",
                          _("**The referee** makes that roll for you, picks any cover that you "
                            "don’t, and never smirks.")),
                ),
                figure="bluff"),
    )),)
# fmt: on
