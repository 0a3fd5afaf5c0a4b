"""What a foil can do. Paper and screen both take a foil's words from here."""

from typing import Literal, NamedTuple

from referee.core.words import count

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

WHEN: dict[Timing, str] = {
    "tie": "Instead of bidding again in a tie",
    "steal": "After a customer is stolen from you",
    "serve": "Instead of serving food",
    "joker": "Once the food is down",
}


class Wording(NamedTuple):
    timing: Timing
    what: str
    """May hold {amount} or {points}."""

    @property
    def takes_amount(self) -> bool:
        return "{" in self.what


EFFECTS: dict[Effect, Wording] = {
    "win-tie": Wording("tie", "You win the bid at once."),
    "block": Wording("steal", "Take them back. No more steals."),
    "wild-dish": Wording("serve", "This is a dish of just the hunger showing."),
    "mystery-dish": Wording("serve", "Roll the die for the size of this dish."),
    "nudge": Wording("joker", "Move the hunger up or down by {amount}."),
    "hungrier": Wording("joker", "Raise the hunger by {amount}, to 6 at most."),
    "fuller": Wording("joker", "Lower the hunger by {amount}, to 1 at least."),
    "flip": Wording("joker", "Turn the hunger die upside down."),
    "no-waste": Wording("joker", "Too much food counts as just enough."),
    "double": Wording("joker", "Double the score, for better or worse."),
    "tip": Wording("joker", "This customer scores {points} more."),
    "complaint": Wording("joker", "This customer scores {points} less."),
    "no-loss": Wording("joker", "This customer cannot score below 0."),
}


def when_text(effect: Effect) -> str:
    return WHEN[EFFECTS[effect].timing]


def what_text(effect: Effect, amount: int) -> str:
    return EFFECTS[effect].what.format(amount=amount, points=count(amount, "point"))
