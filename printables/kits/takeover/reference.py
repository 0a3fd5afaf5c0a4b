"""What players look up: a card each, and the rulebook's keys to the chains and the cards."""

from collections.abc import Iterator

from art.palette import CRIMSON
from printables.booklet.blocks import chapter, entry, paragraph, table
from printables.booklet.flow import Block
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import SQUARES, card_text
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
        (bold("A tie"), " goes to the attacker. Win a battle, and one US restaurant is yours."),
    ),
    ("board/plant", (bold("They have none?"), " Roll 4 or more to plant.")),
    ("symbols/shield", (bold("With ten"), " in the US you are immune.")),
)


def reference_cards(players: int) -> Deck:
    steps = [(str(number), step) for number, step in enumerate(RULEBOOK.turn, 1)]
    key = tuple(
        (SQUARES[kind].picture, (bold(f"{SQUARES[kind].label}. "), words))
        for kind, words in _SQUARES.items()
    )
    turn = Reference("Your turn", CRIMSON, (*steps, *_FIGHTS))
    copies = (Card("reference", "Reference", turn, Reference("The squares", CRIMSON, key)),)
    return Deck(
        "reference", "Reference cards", copies * players, "common/logo", boxed=False, size="poker"
    )


def rulebook_keys(content: TakeoverContent, width: float, colour: str) -> Iterator[Block]:
    yield chapter("The chains", content.chains[0].mascot, colour)
    yield paragraph("A square shows the emblem of the chain whose colour it is.", width)
    for chain in content.chains:
        home = f" Home is square {content.homes[chain.id] + 1}. {chain.slogan}"
        yield entry(chain.emblem, (bold(f"{chain.name}."), home), width, side=7)
    if content.cards:
        yield chapter("The cards", "takeout/food-truck", colour)
        alike: dict[str, list[str]] = {}
        for number, card in content.card.items():
            alike.setdefault(card_text(card), []).append(str(number))
        rows = [((bold(", ".join(numbers)),), text) for text, numbers in alike.items()]
        yield from table(("Cards", "What they do"), rows, (1, 4), width, colour)
