"""What tables ask."""

from referee.core.rulebook import Passage
from referee.text import _


# fmt: off
def questions() -> tuple[Passage, ...]:
    return (
        Passage(_("Do slots close up after a throw-out?"), "ML20",
                _("No. It leaves a gap, and a stain. The others keep their slots until a shuffle "
                  "leaves or joins that place.")),
        Passage(_("I conquered a fifth food. Another action?"), "ML7",
                _("Next turn. Losing a food does not cost you an action this turn, either.")),
        Passage(_("Can two foods swap sides?"), "ML22 ML24",
                _("Yes, if the attack and the splash both win. The attacker buys a quality and "
                  "rolls first; then the other player does, out of turn. Even your last food may "
                  "splash as it falls.")),
        Passage(_("Will VERY do as a conquest’s new quality?"), "ML24",
                _("No. So a food with four qualities is a trap: its captor keeps it only on a six. "
                  "With five, you still pay and roll, and lose it. Only an Inedible that has yet "
                  "to be let off a roll is safe.")),
        Passage(_("My conquest was thrown out. A refund?"), "ML33",
                _("No. You keep the earnings, less whatever you spent on it.")),
        Passage(_("Can a quality make a food weaker?"), "ML14",
                _("A little. A fifth point turns a sure 4 into one die, which averages 3½.")),
        Passage(_("Can I attack my own food, or gang up?"), "ML12",
                _("Neither. It is one food against somebody else’s, or against nobody’s.")),
        Passage(_("Nobody can win a fight. Or it is bedtime."), "ML30",
                _("Call the game, and the most active points wins; a tie is shared. If just one "
                  "player has to go, their food is thrown out.")),
    )
# fmt: on
