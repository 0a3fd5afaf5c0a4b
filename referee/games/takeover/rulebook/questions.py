"""What tables ask."""

from referee.core.rulebook import Passage
from referee.text import _


# fmt: off
def questions() -> tuple[Passage, ...]:
    return (
        Passage(_("Whose token stays when a corner changes hands?"), "FT18",
                _("Only the winner’s. The loser’s goes back to their supply. Pawns stay where they "
                  "are, and moving your pawn on never gives a corner up.")),
        Passage(_("A rival’s pawn is on a rival’s corner. Two fights?"), "FT10",
                _("Two fights. Battle the pawn, and then, win or lose, attack for the corner.")),
        Passage(_("I have ten. Do I still attack?"), "FT10",
                _("Yes. A win closes their US restaurant, and leaves the state empty.")),
        Passage(_("Is my home a safe square?"), "FT10",
                _("Only until you first leave it. After that you can be battled there like "
                  "anywhere else, but you never need an odd roll again.")),
        Passage(_("Do I get anything for passing home?"), "FT21",
                _("Not without ten. You are thinking of another game.")),
        Passage(_("Does “fewest restaurants” count Europe?"), "FT25",
                _("Yes. So does a card that makes you lose one of your choice.")),
        Passage(_("Can a kept card save a corner from a rival?"), "FT25",
                _("Yes, if it is one that stops a rival.")),
        Passage(_("One card makes two winners. Who gets the yacht?"), "FT23",
                _("The first of them clockwise, starting with the player whose turn it is.")),
        Passage(_("Executives: how far do the benefits go?"), "FT28",
                _("The Southwest’s bonus counts in every contest, but not in the roll for 4, 5 or "
                  "6. The Midwest is safe even from Bankrupt. The South’s double is the roll to "
                  "move. For the Plains, a rival’s home is never a Plant 1 square.")),
    )
# fmt: on
