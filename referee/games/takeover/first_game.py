"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point

ROUNDS = 10

# fmt: off
_SHEET = (
    Passage("Open for business", "FT1 FT2 FT3 FT4",
            "Each player takes a chain, and stands its pawn on its **home** square. Shuffle the "
            "cards. The highest roll starts, ties roll again, and turns go clockwise.",
            picture="board/cover"),
    Passage("Your turn", "FT5 FT6",
            "**Roll one die,** and move clockwise. If a rival’s pawn is where you stop, battle "
            "first. Then do what the square says.\n"
            "To **plant** is to put a restaurant on any empty state. You can have ten in the US "
            "at most.",
            picture="takeout/food-truck"),
    Passage("Battles", "FT7 FT8 FT9 FT10",
            "Every fight is **your one die against the higher of their two**. Win or tie, and one "
            "of their US restaurants becomes yours. Lose, and nothing happens.\n"
            "If they have none in the US, roll one die instead, and plant on 4 or more. Nobody "
            "battles a pawn that has yet to move, and if there are several you pick one.",
            figure="contests"),
    Passage("The squares", "FT11 FT12 FT13 FT14 FT15 FT16 FT17 FT18 FT19 FT25",
            "A colour that nobody plays is still not yours.",
            (
                Point("board/plant", "**Plant 1, or Plant 2,** only in your colour. Your home "
                      "plants 1."),
                Point("board/lose", "**Lose a restaurant** of your choice, unless it is your "
                      "colour."),
                Point("board/cook-off", "**Cook off,** unless it is your colour: fight any rival "
                      "for one of their US restaurants."),
                Point("board/takeout", "**Order Takeout:** draw a card, and do what it says. "
                      "With none left, shuffle the discards."),
                Point("board/italy", "**A corner of Europe:** plant there if it is empty, or "
                      "fight its owner for it."),
                Point("board/bankrupt", "**Bankrupt:** lose every restaurant, Europe too."),
            )),
    Passage("Winning", "FT20 FT21 FT22 FT23",
            f"After **{ROUNDS} turns each, the most restaurants wins,** Europe included. A tie is "
            "shared.\n"
            "You win sooner with eleven in all, or by reaching or passing your home with ten in "
            "the US. Rivals cannot take from those ten, or battle their owner.",
            picture="common/trophy"),
)
# fmt: on

FIRST = FirstGame(
    "The drive-through",
    "takeout/kids-meal-toy",
    f"Any roll leaves home, and after {ROUNDS} rounds the most restaurants wins.",
    _SHEET,
    {"quick-start": True, "round-limit": ROUNDS},
)
