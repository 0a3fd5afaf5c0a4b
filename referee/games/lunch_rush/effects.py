"""What a foil can do. Paper and screen both take a foil's words from here."""

from typing import Literal, NamedTuple

from referee.text import Message

Effect = Literal[
    "win-tie",
    "block",
    "wild-dish",
    "mystery-dish",
    "nudge",
    "hungrier",
    "fuller",
    "flip",
    "no-waste",
    "double",
    "tip",
    "complaint",
    "no-loss",
]
CHANGE_THE_SCORE: tuple[Effect, ...] = ("no-waste", "double", "tip", "complaint", "no-loss")
Timing = Literal["tie", "steal", "serve", "joker"]

WHEN: dict[Timing, Message] = {
    "tie": Message("Instead of bidding again in a tie"),
    "steal": Message("After a customer is stolen from you"),
    "serve": Message("Instead of serving food"),
    "joker": Message("Once the food is down"),
}


class Wording(NamedTuple):
    timing: Timing
    what: Message
    """May hold {amount}."""

    @property
    def takes_amount(self) -> bool:
        return "{" in self.what.template


EFFECTS: dict[Effect, Wording] = {
    "win-tie": Wording("tie", Message("You win the bid at once.")),
    "block": Wording("steal", Message("Take them back. No more steals.")),
    "wild-dish": Wording("serve", Message("This is a dish of just the hunger showing.")),
    "mystery-dish": Wording("serve", Message("Roll the die for the size of this dish.")),
    "nudge": Wording("joker", Message("Move the hunger up or down by {amount}.")),
    "hungrier": Wording("joker", Message("Raise the hunger by {amount}, to 6 at most.")),
    "fuller": Wording("joker", Message("Lower the hunger by {amount}, to 1 at least.")),
    "flip": Wording("joker", Message("Turn the hunger die upside down.")),
    "no-waste": Wording("joker", Message("Too much food counts as just enough.")),
    "double": Wording("joker", Message("Double the score, for better or worse.")),
    "tip": Wording("joker", Message("This customer scores {amount:# point|# points} more.")),
    "complaint": Wording("joker", Message("This customer scores {amount:# point|# points} less.")),
    "no-loss": Wording("joker", Message("This customer cannot score below 0.")),
}
