"""The rules of Marauding Leftovers, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.leftovers.first_game import FIRST
from referee.games.leftovers.rulebook.chapters import CHAPTERS, SET_UP
from referee.games.leftovers.rulebook.questions import QUESTIONS
from referee.games.leftovers.rulebook.variants import VARIANTS

RULEBOOK = Rulebook(
    story=(
        "Two households have moved in together, and so have their leftovers. When the door shuts "
        "and the little light goes out, the things at the back start giving orders. You command "
        "an army of spoiled food, and everything that is still fresh is about to get a visit."
    ),
    goal=(
        "Conquer food and make it more revolting, though not so revolting that somebody throws it "
        "out. Own 250 points of it, or three places, or the last army standing."
    ),
    age=10,
    minutes="40 to 60",
    needs=(
        "Two six-sided dice (a handful is better)",
        "A soft pencil and a rubber for each player",
    ),
    set_up=SET_UP,
    first_game=FIRST,
    chapters=CHAPTERS,
    round_title="One round, start to finish",
    variants=VARIANTS,
    questions=QUESTIONS,
    turn=(
        "Count your actions: one for every four foods, rounded up.",
        "Act: explore an item, attack one that you have explored, or shuffle a food of yours.",
        "Splash: after an attack, a defender with splash may strike back.",
        "Spoil: take your earnings, add a quality to each conquest, and roll to keep it.",
        "Rest: buy more if you like. Foods that did not attack this turn are rested.",
    ),
    reminders=(
        Point(
            "symbols/shield",
            "**The defender** wins ties, and adds {content.place_bonus} against another place. "
            "Fresh food rolls its sixes again.",
        ),
        Point("symbols/zzz", "**A tired food** attacks at half strength, rounded down."),
        Point(
            "symbols/coin",
            "**Earn** {content.fresh_earnings} for fresh food, and {content.rival_earnings} for a "
            "rival’s.",
        ),
        Point("leftovers/bin", "**To keep a food,** roll more than its number of qualities."),
        Point("common/trophy", "**Win** with 250 active points, three places, or the last army."),
    ),
    appendix=appendix(
        "ML",
        ("original", "The fridge and its shelves"),
        ("original", "Stocking it"),
        ("original", "Armies"),
        ("original", "Value and class"),
        ("ruling", "Army limits; turn order"),
        ("original", "Actions"),
        ("ruling", "Rounding up; being out"),
        ("original", "Exploring fresh food"),
        ("original", "Exploring a rival; bluffs"),
        ("ruling", "Who has explored what"),
        ("ruling", "Open or secret armies"),
        ("original", "Attacks"),
        ("original", "Points become dice"),
        ("ruling", "Counting the dice"),
        ("original", "Fresh food’s die"),
        ("ruling", "Fresh sixes"),
        ("original", "Xeno’s Rule"),
        ("ruling", "Halving and resting"),
        ("original", "Other places; shuffles"),
        ("ruling", "Reach; slots and gaps"),
        ("original", "Splash"),
        ("ruling", "Settling a splash"),
        ("original", "The throw-out roll"),
        ("ruling", "The compulsory quality"),
        ("original", "VERY; an Inedible’s luck"),
        ("ruling", "What they do"),
        ("original", "A captive’s points and looks"),
        ("ruling", "Active points"),
        ("original", "Three ways to win"),
        ("ruling", "Control; when to check"),
        ("ours", "Food groups"),
        ("ours", "Qualities"),
        ("ours", "Earnings"),
        ("ours", "The place bonus"),
        ("ours", "The inventory sheet"),
    ),
    credit="Marauding Leftovers is by Meera Barry. The tables and the preset armies are ours.",
)
