"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point

CUSTOMERS = 8
"""Those who walk out count."""

# fmt: off
_SHEET = (
    Passage("Open up", "LR1 LR2 LR3",
            "Shuffle one deck with 2 jokers. Any ordinary deck will do, and suits never matter. "
            "Deal **six cards each**, and give somebody the die.",
            figure="cards"),
    Passage("1. A customer comes in", "LR4 LR15",
            "Everyone draws back up to six cards. Whoever has the die rolls it: that is the "
            "customer’s **hunger**.",
            figure="hunger"),
    Passage("2. Bid for them", "LR5 LR6 LR7 LR8",
            "Go round once, from the roller to the left. Play one bid card face up, or pass. "
            "**The highest bid wins the customer,** and every bid is discarded.",
            (
                Point("symbols/bid", "**No bid card?** As you pass, you may discard one card and "
                      "draw one."),
                Point("friedeys/bid-twins", "**A tie?** Only those who tied bid again, or pass."),
                Point("customers/walked-out", "**Everyone passes?** The customer walks out, and "
                      "takes the deck’s top card. Pass the die left."),
            )),
    Passage("3. Steal them", "LR9 LR10",
            "Anyone else may play a **7** to take the customer, and then anyone else again.",
            picture="symbols/steal"),
    Passage("4. Feed them", "LR11 LR12 LR13",
            "Whoever has the customer serves **any of their food cards**, added together. If you "
            "have food, you must serve some. Then anyone may play a **joker** to roll the hunger "
            "again. The food stays as it is.",
            picture="ribs/dish-5"),
    Passage("5. Score", "LR14",
            "Score **the hunger, less the gap** between food and hunger, even if that is below 0. "
            "**No food scores 0.** Discard what was played, and **pass the die left**.",
            figure="scores"),
    Passage("Closing time", "LR16 LR17",
            f"Lunch ends after **{CUSTOMERS} customers**, walk-outs included, or sooner with the "
            "customer for whom the deck runs out. The highest score wins, and a tie is shared.",
            picture="common/trophy"),
)
# fmt: on

FIRST = FirstGame(
    "The children’s menu",
    "customers/hunger-1",
    f"Just {CUSTOMERS} customers. Serve any food together, lose nothing for having none, and take "
    "turns to roll.",
    _SHEET,
    {"any-meal": True, "unfed-zero": True, "die-left": True},
)
