"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point

TARGET = 200
FRESH_ITEMS = 3
"""In every place but the butter bin. With more on a shelf, rivals win without ever meeting."""

# fmt: off
_SHEET = (
    Passage("Fill the fridge", "ML1 ML2 ML3 ML5",
            "Everyone rolls two dice. The lowest total takes the top shelf and plays first, and "
            "so on down; ties roll again.\n"
            f"Hide **{FRESH_ITEMS} fresh items** on each shelf, in the crisper and in the meat "
            "drawer, and the butter in its bin. "
            "Each player puts a preset army on their shelf, and banks what it left of 100 points. "
            "Splash is for next time, whatever a card says.",
            picture="leftovers/fridge"),
    Passage("Your turn", "ML6 ML7 ML8 ML9 ML10",
            "You have **one action for every four foods**, rounded up as your turn starts. Use "
            "each to explore or to attack, anywhere in the fridge, or let it go.",
            (
                Point("leftovers/unexplored",
                      "**Explore a fresh item.** Roll a die for its group. Butter is "
                      "{content.butter_group}, with no roll. Now anyone may attack it."),
                Point("symbols/magnifier",
                      "**Explore a rival’s food,** once the fresh items beside it are explored. "
                      "Now you may attack it. You also know any food that has attacked you, or "
                      "that was yours."),
            )),
    Passage("Attack", "ML12 ML15 ML16 ML17 ML18 ML34",
            "Pick a food of yours, and roll its **offence** against the target’s **defence**. "
            "1d+3 is one die plus 3. You need more: **a tie is the defender’s**.",
            (
                Point("symbols/shield",
                      "**The defender** adds {content.place_bonus} against another place. Fresh "
                      "food rolls any six again."),
                Point("symbols/zzz",
                      "**The attacker is now tired.** Its totals are halved, rounding down, until "
                      "it sits out a whole turn of yours or changes hands."),
            )),
    Passage("Spoil it", "ML23 ML24 ML27 ML28 ML33",
            "A beaten food is yours, where it lies. Bank **{content.fresh_earnings}** if it was "
            "fresh, or **{content.rival_earnings}** if it was a rival’s, who must describe it to "
            "you, revoltingly. You must buy it a "
            "quality that it lacks, or it is thrown out. On your turn you may buy more, for any "
            "food of yours, with no action.",
            (
                Point("leftovers/bin",
                      "**After each purchase, roll more than the food’s number of qualities,** or "
                      "somebody smells it, and out it goes."),
            )),
    Passage("Win", "ML29 ML30 ML4",
            f"Own foods worth **{TARGET}**: each is worth its group’s cost plus its qualities’. "
            "Or own everything in **three places**. Or have **the last army**.",
            picture="common/trophy"),
    Passage("What you may find", "ML31", "The referee knows these tables.", figure="groups"),
    Passage("What you may buy", "ML32 ML13 ML14",
            "Add up a food’s offence points, and its defence points. Every five become a die, up "
            "to two dice and four points.",
            figure="first prices"),
)
# fmt: on

FIRST = FirstGame(
    "Only a bit off",
    "leftovers/dairy-scrapable",
    f"The fridge and the armies come ready. Just explore, attack and spoil, to {TARGET} points: "
    "no shuffles, splash or VERY.",
    _SHEET,
    {"target": TARGET},
    ("dairy", "meat", "casserole", "vegetable"),
)
