"""Where each square stands and what squares and cards say, for screen and paper alike.

The map that goes inside the ring is in `states`.
"""

from typing import NamedTuple

from referee.games.takeover.tables import MOVING, Card, Chain, Effect, Square, SquareKind, Tables
from referee.text import Message, Text, sentences, term


class Cell(NamedTuple):
    """A square as it is drawn. Column 0, row 0 is the top left corner."""

    number: int
    column: int
    row: int
    kind: SquareKind
    label: Message
    rule: Message
    picture: str
    chain: Chain | None
    """Whose colour and emblem it shows."""


class Ring(NamedTuple):
    columns: int
    rows: int
    cells: tuple[Cell, ...]
    """In the order of the track: clockwise."""


class SquareText(NamedTuple):
    label: Message
    rule: Message
    picture: str


SQUARES: dict[SquareKind, SquareText] = {
    "home": SquareText(Message("Home", "a square"), Message("Your home? Plant 1."), ""),
    "plain": SquareText(Message("Plant 1"), Message("Your emblem? Plant 1."), "board/plant"),
    "plant-two": SquareText(
        Message("Plant 2"), Message("Your emblem? Plant 2."), "board/plant-two"
    ),
    "lose": SquareText(
        Message("Lose a restaurant"), Message("Not your emblem? Lose 1."), "board/lose"
    ),
    "cook-off": SquareText(
        Message("Cook off"), Message("Not your emblem? Attack!"), "board/cook-off"
    ),
    "takeout": SquareText(Message("Order Takeout"), Message("Draw a card."), "board/takeout"),
    "bankrupt": SquareText(
        Message("Bankrupt"), Message("Lose every restaurant."), "board/bankrupt"
    ),
    "europe": SquareText(Message("Europe"), Message("Take it, or fight for it."), "board/cover"),
}
"""Each kind of square, for a key. A home shows its chain's mascot, and a corner its own name."""
NEUTRAL_COLOURS = {"takeout": "#b9b2c0", "bankrupt": "#4a3556", "europe": "#24479a"}
"""Of the squares that are no chain's. No chain is likely to have these."""
_EFFECTS: dict[Effect, Message] = {
    "plant": Message("Plant {n:# restaurant|# restaurants}."),
    "everyone-plants": Message(
        "Everyone plants {n:# restaurant|# restaurants}, starting with you."
    ),
    "last-plants": Message("Whoever has the fewest restaurants plants {n}. Ties all do."),
    "underdog": Message("If nobody has fewer restaurants than you, plant {n}. Otherwise plant 1."),
    "plant-or-steal": Message(
        "Choose: plant {n:# restaurant|# restaurants}, or take over 1 of a rival’s in the US."
    ),
    "lose": Message("Lose {n:# restaurant|# restaurants} of your choice."),
    "rival-loses": Message("Pick a rival, who loses {n:# US restaurant|# US restaurants}."),
    "cook-off": Message(
        "Hold a cook off with a rival. If you win, take over {n:# restaurant|# restaurants} of "
        "theirs."
    ),
    "forward": Message("Move forward {n:# square|# squares}."),
    "back": Message("Move back {n:# square|# squares}."),
    "to-colour": Message(
        "Move forward to the next square with your emblem and plant {n:# restaurant|# restaurants}."
    ),
    "to-europe": Message("Move forward to the next European corner."),
    "to-home": Message("Jump to your home square."),
    "cancel-bankrupt": Message(
        "Keep this card. It cancels your next Bankrupt, and is then discarded."
    ),
    "cancel-takeover": Message(
        "Keep this card. It stops the next rival who would take or close a restaurant of yours, "
        "and is then discarded."
    ),
}


def ring(content: Tables) -> Ring:
    """The track as a rectangle, whose shape comes from where its corners are."""
    across = content.corners[1]
    down = content.corners[2] - across
    places = [
        *((column, 0) for column in range(across)),
        *((across, row) for row in range(down)),
        *((across - column, down) for column in range(across)),
        *((0, down - row) for row in range(down)),
    ]
    cells = []
    for square, (column, row) in zip(content.squares, places, strict=True):
        chain, usual = content.chain.get(square.chain), SQUARES[square.kind]
        picture = square.picture or usual.picture or content.chain[square.chain].mascot
        text = (square_label(square), usual.rule, picture)
        cells.append(Cell(square.number, column, row, square.kind, *text, chain))
    return Ring(across + 1, down + 1, tuple(cells))


def square_label(square: Square) -> Message:
    return term(square.name) if square.name else SQUARES[square.kind].label


def square_name(square: Square) -> Message:
    return Message("square {number}, {label}", number=square.number, label=square_label(square))


def card_text(card: Card) -> Text:
    """A card's rule, made from its effect so that the card cannot disagree with the referee."""
    rule = _EFFECTS[card.effect].having(n=card.amount)
    if card.effect not in MOVING:
        return rule
    return sentences(
        rule,
        Message("The new square acts.") if card.acts else Message("The new square does not act."),
    )
