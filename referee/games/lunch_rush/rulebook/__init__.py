"""The rules of Lunch Rush, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.lunch_rush.first_game import first_game
from referee.games.lunch_rush.rulebook.chapters import chapters, set_up, variants
from referee.games.lunch_rush.rulebook.questions import questions
from referee.text import _, per_language


@per_language
def rulebook() -> Rulebook:
    return Rulebook(
        story=(
            _(
                "It is noon in the food court. The fryers are hot, the health inspector is on "
                "holiday, and something with three stomachs has just come up the escalator. You "
                "run one of the restaurants. So, unfortunately, do your friends."
            )
        ),
        goal=(
            _(
                "Win customers by bidding, or by theft, and feed each one exactly as much as they "
                "want. When the cards run out, the highest score wins."
            )
        ),
        age=8,
        minutes=_("15 to 25"),
        needs=(
            _("One six-sided die"),
            _("A pencil for the score pad, unless the Food Court app keeps score"),
        ),
        set_up=set_up(),
        first_game=first_game(),
        chapters=chapters(),
        round_title=_("One customer, start to finish"),
        variants=variants(),
        questions=questions(),
        turn=(
            _("Refill: everyone draws up to six cards."),
            _("Roll: the die is the customer’s hunger."),
            _("Bid: once round, 8 to King. The highest wins; ties bid again."),
            _("Steal: anyone else may take the customer with a 7."),
            _("Serve: one food card, or several that add up to the hunger."),
            _("Jokers: anyone may roll the hunger again. The food stays."),
            _("Score: the hunger, less the gap. The die goes to the holder’s left."),
        ),
        reminders=(
            Point("symbols/bid", _("**No bid card?** You may discard one and draw one.")),
            Point(
                "customers/walked-out",
                _("**No bids?** Discard the top card, and pass the die left."),
            ),
            Point(
                "common/trophy", _("**Deck empty?** Finish this customer. The highest score wins.")
            ),
        ),
        appendix=appendix(
            "LR",
            ("original", _("What the cards do")),
            ("ruling", _("2 to 6 players; ace is 1")),
            ("original", _("The deal")),
            ("ruling", _("When to refill")),
            ("original", _("Hunger and bidding")),
            ("ruling", _("One open bid each")),
            ("original", _("Tied bids")),
            ("ruling", _("Walking out")),
            ("original", _("Stealing")),
            ("ruling", _("Who may steal, and when")),
            ("original", _("Serving")),
            ("ruling", _("What makes a meal")),
            ("original", _("Jokers")),
            ("original", _("The score")),
            ("ruling", _("Passing the die")),
            ("original", _("The end of lunch")),
            ("ruling", _("The last customer")),
            ("original", _("The four restaurants")),
            ("ours", _("A deck each")),
            ("ours", _("What the decks hold")),
            ("ours", _("Foils")),
            ("ours", _("Neutral foils")),
        ),
        credit=_(
            "Lunch Rush is by Jaffer Batica, a fan game in the Friedey’s setting of Cheapass Games."
        ),
        routine=("LR5", "LR6"),
    )
