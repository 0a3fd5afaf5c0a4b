"""What tables ask."""

from referee.core.rulebook import Passage
from referee.text import _


# fmt: off
def questions() -> tuple[Passage, ...]:
    return (
        Passage(_("Must my bid beat the last one?"), "LR6",
                _("No. You may match it to force a tie, or bid lower just to be rid of the card.")),
        Passage(_("I have bid cards. May I pass?"), "LR5",
                _("Yes, but you may not discard and draw.")),
        Passage(_("I drew a bid card. May I bid it?"), "LR5",
                _("Not for this customer: you have had your go. Any other card that you draw "
                  "can be used at once.")),
        Passage(_("Can I steal my customer back?"), "LR10",
                _("Yes, with a 7 of your own. Saying no earlier does not stop you either, once "
                  "someone else has stolen.")),
        Passage(_("Can I steal one who is walking out?"), "LR8",
                _("No. A 7 steals from a holder, and there is none.")),
        Passage(_("Must I serve my best meal?"), "LR12",
                _("No. Any one food card will do, so you may save the good stuff.")),
        Passage(_("Do jokers work on an empty plate?"), "LR13",
                _("Yes. The holder loses the hunger as it finally stands.")),
        Passage(_("A walk-out took the last card. Now what?"), "LR17",
                _("Lunch is over. That customer was the last, and will be leaving a review.")),
    )
# fmt: on
