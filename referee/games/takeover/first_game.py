"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point
from referee.text import _, per_language

ROUNDS = 10


# fmt: off
def _sheet() -> tuple[Passage, ...]:
    return (
        Passage(_("Open for business"), "FT1 FT2 FT3 FT4",
                _("Each player takes a chain, and stands its pawn on its **home** square. Shuffle "
                  "the cards. The highest roll starts, ties roll again, and turns go clockwise."),
                picture="board/cover"),
        Passage(_("Your turn"), "FT5 FT6",
                _("**Roll one die,** and move clockwise. If a rival’s pawn is where you stop, "
                  "battle first. Then do what the square says.\n"
                  "To **plant** is to put a restaurant on any empty state. You can have ten in the "
                  "US at most."),
                picture="takeout/food-truck"),
        Passage(_("Battles"), "FT7 FT8 FT9 FT10",
                _("Every fight is **your one die against the higher of their two**. Win or tie, "
                  "and one of their US restaurants becomes yours. Lose, and nothing happens.\n"
                  "If they have none in the US, roll one die instead, and plant on 4 or more. "
                  "Nobody battles a pawn that has yet to move, and if there are several you pick "
                  "one."),
                figure="contests"),
        Passage(_("The squares"), "FT11 FT12 FT13 FT14 FT15 FT16 FT17 FT18 FT19 FT25",
                _("Each chain has a colour and an emblem. One that nobody plays is still not "
                  "yours."),
                (
                    Point("board/plant", _("**Plant 1, or Plant 2,** only with your emblem. Your "
                                           "home plants 1.")),
                    Point("board/lose", _("**Lose a restaurant** of your choice, unless it has "
                                          "your emblem.")),
                    Point("board/cook-off", _("**Cook off,** unless it has your emblem: fight any "
                                              "rival for one of their US restaurants.")),
                    Point("board/takeout", _("**Order Takeout:** draw a card, and do what it says. "
                                             "With none left, shuffle the discards.")),
                    Point("board/italy", _("**A corner of Europe:** plant there if it is empty, or "
                                           "fight its owner for it.")),
                    Point("board/bankrupt", _("**Bankrupt:** lose every restaurant, Europe too.")),
                )),
        Passage(_("Winning"), "FT20 FT21 FT22 FT23",
                _("After **{rounds} turns each, the most restaurants wins,** Europe included. A "
                  "tie is shared.\n"
                  "You win sooner with eleven in all, or by reaching or passing your home with ten "
                  "in the US. Rivals cannot take from those ten, or battle their "
                  "owner.", rounds=ROUNDS),
                picture="common/trophy"),
    )
# fmt: on


@per_language
def first_game() -> FirstGame:
    return FirstGame(
        _("The drive-through"),
        "takeout/kids-meal-toy",
        _(
            "Any roll leaves home, and after {rounds} rounds the most restaurants wins.",
            rounds=ROUNDS,
        ),
        _sheet(),
        {"quick-start": True, "round-limit": ROUNDS},
    )
