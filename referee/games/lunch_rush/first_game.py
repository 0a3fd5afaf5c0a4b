"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point
from referee.text import _, per_language

CUSTOMERS = 8
"""Those who walk out count."""


@per_language
def first_game() -> FirstGame:
    pitch = _(
        "Just {n} customers. Serve any food together, lose nothing for having none, and take "
        "turns to roll.",
        n=CUSTOMERS,
    )
    brought = {"any-meal": True, "unfed-zero": True, "die-left": True}
    return FirstGame(_("The children’s menu"), "customers/hunger-1", pitch, _sheet(), brought)


# fmt: off
def _sheet() -> tuple[Passage, ...]:
    return (
        Passage(_("Open up"), "LR1 LR2 LR3",
                _("Shuffle one deck with 2 jokers. Any ordinary deck will do, and suits never "
                  "matter. Deal **six cards each**, and give somebody the die."),
                figure="cards"),
        Passage(_("1. A customer comes in"), "LR4 LR15",
                _("Everyone draws back up to six cards. Whoever has the die rolls it: that is "
                  "the customer’s **hunger**."),
                figure="hunger"),
        Passage(_("2. Bid for them"), "LR5 LR6 LR7 LR8",
                _("Go round once, from the roller to the left. Play one bid card face up, or "
                  "pass. **The highest bid wins the customer,** and every bid is discarded."),
                (
                    Point("symbols/bid",
                          _("**No bid card?** As you pass, you may discard one card and draw "
                            "one.")),
                    Point("friedeys/bid-twins",
                          _("**A tie?** Only those who tied bid again, or pass.")),
                    Point("customers/walked-out",
                          _("**Everyone passes?** The customer walks out, and takes the deck’s "
                            "top card. Pass the die left.")),
                )),
        Passage(_("3. Steal them"), "LR9 LR10",
                _("Anyone else may play a **7** to take the customer, and then anyone else "
                  "again."),
                picture="symbols/steal"),
        Passage(_("4. Feed them"), "LR11 LR12 LR13",
                _("Whoever has the customer serves **any of their food cards**, added together. "
                  "If you have food, you must serve some. Then anyone may play a **joker** to "
                  "roll the hunger again. The food stays as it is."),
                picture="ribs/dish-5"),
        Passage(_("5. Score"), "LR14",
                _("Score **the hunger, less the gap** between food and hunger, even if that is "
                  "below 0. **No food scores 0.** Discard what was played, and **pass the die "
                  "left**."),
                figure="scores"),
        Passage(_("Closing time"), "LR16 LR17",
                _("Lunch ends after **{n} customers**, walk-outs included, or sooner with the "
                  "customer for whom the deck runs out. The highest score wins, and a tie is "
                  "shared.", n=CUSTOMERS),
                picture="common/trophy"),
    )
# fmt: on
