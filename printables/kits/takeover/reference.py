"""A card for each player, with the turn and the squares; and one for the executive rules."""

from art.palette import CRIMSON
from printables.booklet.rulebook import led
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold
from referee.games.takeover.layout import SQUARES
from referee.games.takeover.regions import LEAD, REGIONS
from referee.games.takeover.rulebook import RULEBOOK
from referee.games.takeover.tables import EXECUTIVE_WIN, SquareKind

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
_EXECUTIVE: tuple[tuple[str, Text], ...] = (
    ("common/logo", (bold("A house rule of ours."), " All else is the designers’ game.")),
    (
        "1",
        (bold("Roll two dice,"), " and move by either one. Any number leaves home."),
    ),
    (
        "2",
        (
            bold("Lead a region"),
            f" with at least {LEAD} restaurants there, and more than anyone else. While you "
            "do, its benefit is yours: turn over.",
        ),
    ),
    (
        "3",
        (bold(f"Europe needs {EXECUTIVE_WIN}"), " in all. Ten in the US and home still wins."),
    ),
)


def reference_cards(players: int) -> Deck:
    steps = [(str(number), led(step)) for number, step in enumerate(RULEBOOK.turn, 1)]
    key = tuple(
        (SQUARES[kind].picture, (bold(f"{SQUARES[kind].label}. "), words))
        for kind, words in _SQUARES.items()
    )
    turn = Reference("Your turn", CRIMSON, (*steps, *_FIGHTS))
    copies = (Card("reference", "Reference", turn, Reference("The squares", CRIMSON, key)),)
    cards = (*copies * players, _executive_card())
    return Deck("reference", "Reference cards", cards, "common/logo", boxed=False, size="poker")


def _executive_card() -> Card:
    benefits = tuple((r.picture, (bold(f"{r.name}. "), r.benefit)) for r in REGIONS)
    front = Reference("Executive rules", CRIMSON, _EXECUTIVE)
    back = Reference("Lead a region", CRIMSON, benefits)
    return Card("reference-executive", "Executive rules", front, back)
