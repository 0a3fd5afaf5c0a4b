"""Where each square stands and what squares and cards say, for screen and paper alike.

The map that goes inside the ring is in `states`.
"""

from typing import NamedTuple

from referee.core.words import count
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.tables import Card, Chain, Square, SquareKind


class Cell(NamedTuple):
    """A square as it is drawn. Column 0, row 0 is the top left corner."""

    number: int
    column: int
    row: int
    kind: SquareKind
    label: str
    rule: str
    picture: str
    chain: Chain | None
    """Whose colour and emblem it shows."""


class Ring(NamedTuple):
    columns: int
    rows: int
    cells: tuple[Cell, ...]
    """In the order of the track: clockwise."""


class SquareText(NamedTuple):
    label: str
    rule: str
    picture: str


SQUARES: dict[SquareKind, SquareText] = {
    "home": SquareText("Home", "Your home? Plant 1.", ""),
    "plain": SquareText("Plant 1", "Your colour? Plant 1.", "board/plant"),
    "plant-two": SquareText("Plant 2", "Your colour? Plant 2.", "board/plant-two"),
    "lose": SquareText("Lose a restaurant", "Not your colour? Lose 1.", "board/lose"),
    "cook-off": SquareText("Cook off", "Not your colour? Attack!", "board/cook-off"),
    "takeout": SquareText("Order Takeout", "Draw a card.", "board/takeout"),
    "bankrupt": SquareText("Bankrupt", "Lose every restaurant.", "board/bankrupt"),
    "europe": SquareText("Europe", "Take it, or fight for it.", "board/cover"),
}
"""Each kind of square, for a key. A home shows its chain's mascot, and a corner its own name."""
NEUTRAL_COLOURS = {"takeout": "#b9b2c0", "bankrupt": "#4a3556", "europe": "#24479a"}
"""Of the squares that are no chain's. No chain is likely to have these."""


def ring(content: TakeoverContent) -> Ring:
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


def square_label(square: Square) -> str:
    return square.name or SQUARES[square.kind].label


def card_text(card: Card) -> str:
    """A card's rule, made from its effect so that the card cannot disagree with the referee."""
    some, squares = count(card.amount, "restaurant"), count(card.amount, "square")
    there = "The new square acts." if card.acts else "The new square does not act."
    return {
        "plant": f"Plant {some}.",
        "everyone-plants": f"Everyone plants {some}, starting with you.",
        "last-plants": f"Whoever has the fewest restaurants plants {card.amount}. Ties all do.",
        "underdog": f"If nobody has fewer restaurants than you, plant {card.amount}. "
        "Otherwise plant 1.",
        "plant-or-steal": f"Choose: plant {some}, or take over 1 of a rival’s in the US.",
        "lose": f"Lose {some} of your choice.",
        "rival-loses": f"Pick a rival, who loses {count(card.amount, 'US restaurant')}.",
        "cook-off": f"Hold a cook off with a rival. If you win, take over {some} of theirs.",
        "forward": f"Move forward {squares}. {there}",
        "back": f"Move back {squares}. {there}",
        "to-colour": f"Move forward to the next square in your colour and plant {some}. {there}",
        "to-europe": f"Move forward to the next European corner. {there}",
        "to-home": f"Jump to your home square. {there}",
        "cancel-bankrupt": "Keep this card. It cancels your next Bankrupt, and is then discarded.",
        "cancel-takeover": "Keep this card. It stops the next rival who would take or close a "
        "restaurant of yours, and is then discarded.",
    }[card.effect]
