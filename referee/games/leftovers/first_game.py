"""The first game, and the sheet that teaches it."""

from referee.core.rulebook import FirstGame, Passage, Point
from referee.text import _, per_language

TARGET = 200
FRESH_ITEMS = 3
"""In every place but the butter bin. With more on a shelf, rivals win without ever meeting."""
SIDES = ("dairy", "meat", "casserole", "vegetable")


# fmt: off
def _sheet() -> tuple[Passage, ...]:
    return (
        Passage(_("Fill the fridge"), "ML1 ML2 ML3 ML5",
                _("Everyone rolls two dice. The lowest total takes the top shelf and plays first, "
                  "and so on down; ties roll again.\n"
                  "Hide **{items} fresh items** on each shelf, in the crisper and in the meat "
                  "drawer, and the butter in its bin. Each player puts a preset army on their "
                  "shelf, and banks what it left of 100 points. Splash is for next time, whatever "
                  "a card says.", items=FRESH_ITEMS),
                picture="leftovers/fridge"),
        Passage(_("Your turn"), "ML6 ML7 ML8 ML9 ML10",
                _("You have **one action for every four foods**, rounded up as your turn starts. "
                  "Use each to explore or to attack, anywhere in the fridge, or let it go."),
                (
                    Point("leftovers/unexplored",
                          _("**Explore a fresh item.** Roll a die for its group. Butter is "
                            "{content.butter_is}, with no roll. Now anyone may attack it.")),
                    Point("symbols/magnifier",
                          _("**Explore a rival’s food,** once the fresh items beside it are "
                            "explored. Now you may attack it. You also know any food that has "
                            "attacked you, or that was yours.")),
                )),
        Passage(_("Attack"), "ML12 ML15 ML16 ML17 ML18 ML34",
                _("Pick a food of yours, and roll its **offence** against the target’s "
                  "**defence**. 1d+3 is one die plus 3. You need more: **a tie is the "
                  "defender’s**."),
                (
                    Point("symbols/shield",
                          _("**The defender** adds {content.place_bonus} against another place. "
                            "Fresh food rolls any six again.")),
                    Point("symbols/zzz",
                          _("**The attacker is now tired.** Its totals are halved, rounding down, "
                            "until it sits out a whole turn of yours or changes hands.")),
                )),
        Passage(_("Spoil it"), "ML23 ML24 ML27 ML28 ML33",
                _("A beaten food is yours, where it lies. Bank **{content.fresh_earnings}** if it "
                  "was fresh, or **{content.rival_earnings}** if it was a rival’s, who must "
                  "describe it to you, revoltingly. You must buy it a quality that it lacks, or it "
                  "is thrown out. On your turn you may buy more, for any food of yours, with no "
                  "action."),
                (
                    Point("leftovers/bin",
                          _("**After each purchase, roll more than the food’s number of "
                            "qualities,** or somebody smells it, and out it goes.")),
                )),
        Passage(_("Win"), "ML29 ML30 ML4",
                _("Own foods worth **{target}**: each is worth its group’s cost plus its "
                  "qualities’. Or own everything in **three places**. Or have **the last "
                  "army**.", target=TARGET),
                picture="common/trophy"),
        Passage(_("What you may find"), "ML31", _("The referee knows these tables."),
                figure="groups"),
        Passage(_("What you may buy"), "ML32 ML13 ML14",
                _("Add up a food’s offence points, and its defence points. Every five become a "
                  "die, up to two dice and four points."),
                figure="first prices"),
    )
# fmt: on


@per_language
def first_game() -> FirstGame:
    pitch = _(
        "The fridge and the armies come ready. Just explore, attack and spoil, to {target} points: "
        "no shuffles, splash or VERY.",
        target=TARGET,
    )
    picture = "leftovers/dairy-scrapable"
    return FirstGame(_("Only a bit off"), picture, pitch, _sheet(), {"target": TARGET}, SIDES)
