"""A card for each player: the turn on one side, the squares on the other."""

from art.palette import CRIMSON
from printables.booklet.rulebook import led
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold
from referee.games.takeover.layout import SQUARES
from referee.games.takeover.rulebook import RULEBOOK
from referee.games.takeover.tables import SquareKind

_SQUARES: dict[SquareKind, str] = {
    "plain": "In your colour, or on your home.",
    "plant-two": "In your colour only.",
    "lose": "Unless it is your colour.",
    "cook-off": "Unless it is your colour, attack any rival for a US restaurant.",
    "takeout": "Draw a card.",
    "europe": "Take an empty corner, or attack its owner for it.",
    "bankrupt": "Lose them all, in Europe too.",
}
_FIGHTS: tuple[tuple[str, Text], ...] = (
    (
        "symbols/sword",
        (bold("Win or tie"), " a battle: take one of their US restaurants."),
    ),
    ("board/plant", (bold("They have none?"), " Roll 4 or more to plant.")),
    ("symbols/shield", (bold("With ten"), " in the US you are immune.")),
)


def reference_cards(players: int) -> Deck:
    steps = [(str(number), led(step)) for number, step in enumerate(RULEBOOK.turn, 1)]
    key = tuple(
        (SQUARES[kind].picture, (bold(f"{SQUARES[kind].label}. "), words))
        for kind, words in _SQUARES.items()
    )
    turn = Reference("Your turn", CRIMSON, (*steps, *_FIGHTS))
    copies = (Card("reference", "Reference", turn, Reference("The squares", CRIMSON, key)),)
    return Deck(
        "reference", "Reference cards", copies * players, "common/logo", boxed=False, size="poker"
    )
