"""The rules of Marauding Leftovers, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.leftovers.first_game import first_game
from referee.games.leftovers.rulebook.chapters import chapters, set_up
from referee.games.leftovers.rulebook.questions import questions
from referee.games.leftovers.rulebook.variants import variants
from referee.text import _, per_language


@per_language
def rulebook() -> Rulebook:
    return Rulebook(
        story=(
            _(
                "Two households have moved in together, and so have their leftovers. When the door "
                "shuts and the little light goes out, the things at the back start giving orders. "
                "You command an army of spoiled food, and everything that is still fresh is about "
                "to get a visit."
            )
        ),
        goal=(
            _(
                "Conquer food and make it more revolting, though not so revolting that somebody "
                "throws it out. Own 250 points of it, or three places, or the last army standing."
            )
        ),
        age=10,
        minutes=_("40 to 60"),
        needs=(
            _("Two six-sided dice (a handful is better)"),
            _("A soft pencil and a rubber for each player"),
        ),
        set_up=set_up(),
        first_game=first_game(),
        chapters=chapters(),
        round_title=_("One round, start to finish"),
        variants=variants(),
        questions=questions(),
        turn=(
            _("Count your actions: one for every four foods, rounded up."),
            _(
                "Act: explore an item, attack one that you have explored, or shuffle a food of "
                "yours."
            ),
            _("Splash: after an attack, a defender with splash may strike back."),
            _("Spoil: take your earnings, add a quality to each conquest, and roll to keep it."),
            _("Rest: buy more if you like. Foods that did not attack this turn are rested."),
        ),
        reminders=(
            Point(
                "symbols/shield",
                _(
                    "**The defender** wins ties, and adds {content.place_bonus} against another "
                    "place. Fresh food rolls its sixes again."
                ),
            ),
            Point("symbols/zzz", _("**A tired food** attacks at half strength, rounded down.")),
            Point(
                "symbols/coin",
                _(
                    "**Earn** {content.fresh_earnings} for fresh food, and "
                    "{content.rival_earnings} for a rival’s."
                ),
            ),
            Point(
                "leftovers/bin", _("**To keep a food,** roll more than its number of qualities.")
            ),
            Point(
                "common/trophy",
                _("**Win** with 250 active points, three places, or the last army."),
            ),
        ),
        appendix=appendix(
            "ML",
            ("original", _("The fridge and its shelves")),
            ("original", _("Stocking it")),
            ("original", _("Armies")),
            ("original", _("Value and class")),
            ("ruling", _("Army limits; turn order")),
            ("original", _("Actions")),
            ("ruling", _("Rounding up; being out")),
            ("original", _("Exploring fresh food")),
            ("original", _("Exploring a rival; bluffs")),
            ("ruling", _("Who has explored what")),
            ("ruling", _("Open or secret armies")),
            ("original", _("Attacks")),
            ("original", _("Points become dice")),
            ("ruling", _("Counting the dice")),
            ("original", _("Fresh food’s die")),
            ("ruling", _("Fresh sixes")),
            ("original", _("Xeno’s Rule")),
            ("ruling", _("Halving and resting")),
            ("original", _("Other places; shuffles")),
            ("ruling", _("Reach; slots and gaps")),
            ("original", _("Splash")),
            ("ruling", _("Settling a splash")),
            ("original", _("The throw-out roll")),
            ("ruling", _("The compulsory quality")),
            ("original", _("VERY; an Inedible’s luck")),
            ("ruling", _("What they do")),
            ("original", _("A captive’s points and looks")),
            ("ruling", _("Active points")),
            ("original", _("Three ways to win")),
            ("ruling", _("Control; when to check")),
            ("ours", _("Food groups")),
            ("ours", _("Qualities")),
            ("ours", _("Earnings")),
            ("ours", _("The place bonus")),
            ("ours", _("The inventory sheet")),
        ),
        credit=_(
            "Marauding Leftovers is by Meera Barry. The tables and the preset armies are ours."
        ),
    )
