"""What tables ask."""

from referee.core.rulebook import Passage

# fmt: off
QUESTIONS = (
    Passage("Must my bid beat the last one?", "LR6",
            "No. You may match it to force a tie, or bid lower just to be rid of the card."),
    Passage("I have bid cards. May I pass?", "LR5",
            "Yes, but you may not discard and draw."),
    Passage("I drew a bid card. May I bid it?", "LR5",
            "Not for this customer: you have had your go. Any other card that you draw can be "
            "used at once."),
    Passage("Can I steal my customer back?", "LR10",
            "Yes, with a 7 of your own. Saying no earlier does not stop you either, once someone "
            "else has stolen."),
    Passage("Can I steal one who is walking out?", "LR8",
            "No. A 7 steals from a holder, and there is none."),
    Passage("Must I serve my best meal?", "LR12",
            "No. Any one food card will do, so you may save the good stuff."),
    Passage("Do jokers work on an empty plate?", "LR13",
            "Yes. The holder loses the hunger as it finally stands."),
    Passage("A walk-out took the last card. Now what?", "LR17",
            "Lunch is over. That customer was the last, and will be leaving a review."),
)
# fmt: on
