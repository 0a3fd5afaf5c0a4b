"""The rules of Fast Food Takeover, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.takeover.first_game import FIRST
from referee.games.takeover.rulebook.chapters import CHAPTERS, SET_UP, VARIANTS
from referee.games.takeover.rulebook.questions import QUESTIONS

RULEBOOK = Rulebook(
    story=(
        "Somewhere in America there is still a street corner without a drive-through, and it "
        "keeps you awake at night. You run a fast food chain. Tear round the track, open "
        "restaurants from coast to coast, and help yourself to your rivals’. Europe has not asked "
        "for any of this, but is getting it anyway."
    ),
    goal=(
        "Plant ten restaurants in the US and get your pawn home, or reach eleven with a little "
        "help from Europe."
    ),
    age=7,
    minutes="20 to 45",
    needs=("Three six-sided dice (one will do)",),
    set_up=SET_UP,
    first_game=FIRST,
    chapters=CHAPTERS,
    round_title="One round, start to finish",
    variants=VARIANTS,
    questions=QUESTIONS,
    turn=(
        "Move: roll one die and go clockwise. Your first move needs a 1, 3 or 5.",
        "Battle: if a rival’s pawn is there, roll one die against the higher of their two.",
        "Act: do what the square says.",
        "Win: get home with ten US restaurants, or reach eleven counting Europe.",
    ),
    reminders=(
        Point("symbols/sword", "**Attack and win, or tie:** swap their token for yours."),
        Point(
            "board/plant", "**A battle, and they have none in the US?** Roll 4 or more to plant."
        ),
        Point(
            "symbols/shield", "**With ten in the US** you are immune to rivals, but not to squares."
        ),
    ),
    appendix=appendix(
        "FT",
        ("original", "Chains and homes"),
        ("ruling", "Players; spare colours"),
        ("original", "Who starts"),
        ("ruling", "Ties and direction"),
        ("original", "Moving; leaving home"),
        ("ruling", "Where to plant; the limit"),
        ("original", "Contests"),
        ("original", "Battles"),
        ("original", "Nothing to fight over"),
        ("ruling", "When and whom to battle"),
        ("original", "Plant 1"),
        ("original", "Plant 2"),
        ("original", "Lose a restaurant"),
        ("original", "Cook off"),
        ("ruling", "Squares: the small print"),
        ("original", "Order Takeout"),
        ("original", "Bankrupt"),
        ("original", "A rival’s corner"),
        ("ruling", "Empty corners; bankrupts"),
        ("original", "Immunity; getting home"),
        ("ruling", "The run home in detail"),
        ("original", "The European short cut"),
        ("ruling", "Who wins first"),
        ("ours", "The board"),
        ("ours", "The cards"),
        ("ours", "The pieces"),
        ("ours", "Executive dice"),
        ("ours", "Regions"),
        ("ours", "Twelve for Europe"),
    ),
    credit=(
        "Fast Food Takeover is by Shelby Flowers, Sloan Godsey, Trey Burkhalter and Austin Wright."
    ),
    routine=("FT5", "FT27"),
)
