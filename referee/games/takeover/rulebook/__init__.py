"""The rules of Fast Food Takeover, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.takeover.first_game import first_game
from referee.games.takeover.rulebook.chapters import chapters, set_up, variants
from referee.games.takeover.rulebook.questions import questions
from referee.text import _, per_language


@per_language
def rulebook() -> Rulebook:
    return Rulebook(
        story=_(
            "Somewhere in America there is still a street corner without a drive-through, and it "
            "keeps you awake at night. You run a fast food chain. Tear round the track, open "
            "restaurants from coast to coast, and help yourself to your rivals’. Europe has not "
            "asked for any of this, but is getting it anyway."
        ),
        goal=_(
            "Plant ten restaurants in the US and get your pawn home, or reach eleven with a little "
            "help from Europe."
        ),
        age=7,
        minutes=_("{least} to {most}", least=20, most=45),
        needs=(_("Three six-sided dice (one will do)"),),
        set_up=set_up(),
        first_game=first_game(),
        chapters=chapters(),
        round_title=_("One round, start to finish"),
        variants=variants(),
        questions=questions(),
        turn=(
            _("Move: roll one die and go clockwise. Your first move needs a 1, 3 or 5."),
            _("Battle: if a rival’s pawn is there, roll one die against the higher of their two."),
            _("Act: do what the square says."),
            _("Win: get home with ten US restaurants, or reach eleven counting Europe."),
        ),
        reminders=(
            Point("symbols/sword", _("**Attack and win, or tie:** swap their token for yours.")),
            Point(
                "board/plant",
                _("**A battle, and they have none in the US?** Roll 4 or more to plant."),
            ),
            Point(
                "symbols/shield",
                _("**With ten in the US** you are immune to rivals, but not to squares."),
            ),
        ),
        appendix=appendix(
            "FT",
            ("original", _("Chains and homes")),
            ("ruling", _("Players; spare chains")),
            ("original", _("Who starts")),
            ("ruling", _("Ties and direction")),
            ("original", _("Moving; leaving home")),
            ("ruling", _("Where to plant; the limit")),
            ("original", _("Contests")),
            ("original", _("Battles")),
            ("original", _("Nothing to fight over")),
            ("ruling", _("When and whom to battle")),
            ("original", _("Plant 1")),
            ("original", _("Plant 2")),
            ("original", _("Lose a restaurant")),
            ("original", _("Cook off")),
            ("ruling", _("Squares: the small print")),
            ("original", _("Order Takeout")),
            ("original", _("Bankrupt")),
            ("original", _("A rival’s corner")),
            ("ruling", _("Empty corners; bankrupts")),
            ("original", _("Immunity; getting home")),
            ("ruling", _("The run home in detail")),
            ("original", _("The European short cut")),
            ("ruling", _("Who wins first")),
            ("ours", _("The board")),
            ("ours", _("The cards")),
            ("ours", _("The pieces")),
            ("ours", _("Executive dice")),
            ("ours", _("Regions")),
            ("ours", _("Twelve for Europe")),
        ),
        credit=_(
            "Fast Food Takeover is by Shelby Flowers, Sloan Godsey, Trey Burkhalter and Austin "
            "Wright."
        ),
        routine=("FT5", "FT27"),
    )
