"""The sheets that are cut up: food cards for the board's slots, and the owners' markers."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count

from art.palette import WHITE
from printables.cards.deck import Card, Spares
from printables.cards.placement import front_slots
from printables.cards.sheets import HAIRLINE, card_sheets, draw_design
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import GREY
from printables.drawing.pen import Pen
from printables.kits.leftovers.food_card import army_cards, blank_card, butter_card, write_on_cards
from printables.kits.leftovers.food_face import CARD, FoodBack, FoodFace
from printables.kits.leftovers.look import UNEXPLORED, owner_marker
from printables.kits.leftovers.tonight import Tonight
from printables.options import Options
from printables.parts import Part, Token
from referee.core.dice import FACES
from referee.games.leftovers.game import OWNERS
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.text import ENGLISH, Message, Text, speaking, term

_ACROSS, _DOWN = 2, 3
MARKER = Size(CARD.width / _ACROSS, CARD.height / _DOWN)
_BLOCKS = 2
MARKERS = _BLOCKS * _ACROSS * _DOWN
"""For each player."""
_FEWEST_BLANKS, _MOST_BLANKS = 2, 4
_MORE_THAN_SEATS = 3
"""Write-on cards of each group. With the blanks, they stock the fullest fridge."""
_TITLE = Message("Food cards")


@dataclass(frozen=True)
class _Markers:
    """They take one card's place on a sheet, and share its cuts."""

    seat: int

    @property
    def colour(self) -> str:
        return OWNERS[self.seat][0]

    def draw(self, pen: Pen, card: Box) -> None:
        for marker in card.grid(_ACROSS, _DOWN):
            _draw_marker(self.seat, pen, marker)
        for marker in card.grid(_ACROSS, _DOWN):
            pen.rect(marker, stroke=GREY if pen.low_ink else WHITE, width=HAIRLINE)


def _draw_marker(seat: int, pen: Pen, box: Box) -> None:
    pen.rect(box, fill=OWNERS[seat][0])
    owner_marker(pen, Box.around(*box.centre, box.height - 1.5), seat, edged=False)


def most_unexplored(seats: int) -> int:
    """Every shelf, the crisper and the meat drawer at their fullest. The butter has its card."""
    return seats * (max(FACES) + SHELF_EXTRA) + 2 * max(FACES)


def food_cards(tonight: Tonight, a_sheet: int) -> list[FoodFace]:
    """The armies, and enough write-on cards and blanks to stock any fridge."""
    rules, seats = tonight.rules, tonight.seats
    content, sixes = rules.content, rules.kept_sixes
    each = seats + _MORE_THAN_SEATS
    cards = [card for army in tonight.armies for card in army_cards(content, army, seats)]
    for face in FACES:
        cards += write_on_cards(content, content.group_by_roll[face].name, each, seats, sixes)
    cards.append(butter_card(content, seats, sixes))
    fewest = max(_FEWEST_BLANKS, most_unexplored(seats) - each * len(FACES))
    # More are welcome, unless they would start a sheet.
    spare = -(len(cards) + fewest + seats * _BLOCKS) % a_sheet
    return cards + [blank_card(seats, sixes)] * min(fewest + spare, _MOST_BLANKS)


def tokens(tonight: Tonight, options: Options) -> Part:
    foods, back = food_cards(tonight, len(front_slots(CARD, options))), FoodBack(tonight.seats)
    blocks = [_Markers(seat) for seat in range(tonight.seats) for _ in range(_BLOCKS)]
    cards = [Card("", _name(food), food, back) for food in foods]
    cards += [Card("", Message("Owner markers"), block, block) for block in blocks]
    markers = tonight.seats * MARKERS
    virtual = (
        *(Token(_name(f), CARD, partial(_draw_card, f), n) for f, n in Counter(foods).items()),
        Token(
            Message("Unexplored"),
            CARD,
            partial(_draw_card, back),
            most_unexplored(tonight.seats) + 1,
        ),
        *(
            Token(
                Message("Player {number} marker", number=seat + 1),
                MARKER,
                partial(_draw_marker, seat),
                MARKERS,
            )
            for seat in range(tonight.seats)
        ),
    )
    return Part(
        "tokens",
        _TITLE,
        Message("{cards} cards, {markers} owner markers", cards=len(foods), markers=markers),
        partial(card_sheets, _TITLE, cards, CARD, options),
        UNEXPLORED,
        "card",
        two_sided=True,
        pieces=len(foods) + markers,
        tokens=virtual,
        spares=partial(_spares, tonight),
    )


def _spares(tonight: Tonight) -> list[Spares]:
    """For tonight's number of players, which shows on both sides of a card; but of any army."""
    content, seats, back = tonight.rules.content, tonight.seats, FoodBack(tonight.seats)

    taken: set[str] = set()

    def card(prefix: str, food: FoodFace) -> Card:
        with speaking(ENGLISH):
            english = str(_name(food))
        stem = "-".join(re.findall(r"\w+", f"{prefix} {english}".lower()))
        names = chain([stem], (f"{stem}-{number}" for number in count(2)))
        taken.add(name := next(name for name in names if name not in taken))
        return Card(name, _name(food), replace(food, seats=seats), back, gist=(prefix, english))

    groups = [
        (term(army.name), army.id, army_cards(content, army, seats)) for army in content.armies
    ]
    write_ons = food_cards(tonight._replace(armies=(), seats=len(OWNERS)), a_sheet=1)
    groups.append((Message("Write-on cards"), "", list(dict.fromkeys(write_ons))))
    blocks = tuple(
        Card(
            f"markers-{seat + 1}",
            Message("Six markers for player {number}", number=seat + 1),
            block,
            block,
        )
        for seat, block in enumerate(map(_Markers, range(len(OWNERS))))
    )
    return [
        *(Spares(title, tuple(card(key, f) for f in foods), CARD) for title, key, foods in groups),
        Spares(Message("Owner markers"), blocks, CARD),
    ]


def _name(food: FoodFace) -> Text:
    if food.name:
        return food.name
    picture = food.figure.picture.rpartition("/")[2].removesuffix("-fresh")
    return (
        Message("Write-on {group}, {picture}", group=term(food.group), picture=term(picture))
        if food.group
        else Message("Blank")
    )


def _draw_card(design: FoodFace | FoodBack, pen: Pen, box: Box) -> None:
    with pen.miniature(box, CARD) as card:
        draw_design(pen, design, card)
