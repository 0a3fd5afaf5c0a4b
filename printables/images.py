"""Cards and boards as pictures, for print shops and virtual tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, sqrt
from typing import Any, NamedTuple

from PIL import Image

from printables.boards.board import Board
from printables.cards.deck import Deck, Design
from printables.cards.sheets import draw_design
from printables.drawing.geometry import Size
from printables.drawing.pen import Pen
from printables.errors import naming, naming_card
from printables.kit import Job
from printables.options import CARD_SIZES
from printables.parts import Page, Part, Token
from printables.pdf import page_pdf
from printables.plan import safe_name
from printables.raster import page_image, png
from referee.text import Text

DPI = 300
GAME_CRAFTER_BLEED = 37.5 * 25.4 / DPI
MAKE_PLAYING_CARDS_BLEED = 36 * 25.4 / DPI
_LONGEST_SIDE = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7

_TOKEN_DPI = 600


class Export(NamedTuple):
    name: str
    make: Callable[[], bytes]
    kind: str
    """What it counts as, in a list of what the zip holds: "card back"."""


def card_image(
    design: Design, card: Size, job: Job[Any], dpi: float, bleed: float = 0
) -> Image.Image:
    def draw(pen: Pen) -> None:
        # Past the page's edge, so that rounding to pixels leaves no white line.
        draw_design(pen, design, card.box.shifted(bleed, bleed), bleed + 1)

    return _image(Page(card.box.inset(-bleed).size, draw), job, dpi)


def board_image(board: Board, job: Job[Any], longest_side: int = _LONGEST_SIDE) -> Image.Image:
    with naming(board.title):
        return _image(Page(board.size, board.draw), job, longest_side * 25.4 / max(board.size))


def board_export(board: Board, job: Job[Any]) -> Export:
    dpi = _LONGEST_SIDE * 25.4 / max(board.size)
    return Export(f"{safe_name(board.id)}.png", lambda: png(board_image(board, job), dpi), "board")


def tokens(part: Part, job: Job[Any]) -> Iterator[Export]:
    """One picture of each, whose name says how many to make. The paper round it is clear."""
    for number, token in enumerate(part.tokens, 1):
        kind = "pawn" if token.standing else "token"
        name = f"{safe_name(part.id)}-{number:02}-{safe_name(str(token.name))}-x{token.copies}.png"
        yield Export(f"{kind}s/{name}", partial(_token, token, job), kind)


def _token(token: Token, job: Job[Any]) -> bytes:
    page = Page(token.size, lambda pen: token.draw(pen, token.size.box))
    with naming(token.name):
        return png(_image(page, job, _TOKEN_DPI, transparent=True), _TOKEN_DPI)


def single_cards(deck: Deck, job: Job[Any], bleed: float) -> Iterator[Export]:
    """A picture for every card, copies included, so that a whole folder can be uploaded."""
    size, folder = CARD_SIZES[deck.size or job.options.card_size], safe_name(deck.id)
    latest: dict[Design, bytes] = {}

    def make(name: Text, design: Design) -> bytes:
        if design not in latest:
            latest.clear()
            with naming_card(name):
                latest[design] = png(card_image(design, size, job, DPI, bleed), DPI)
        return latest[design]

    one_back = len({card.back for card in deck.cards}) == 1
    if one_back:
        back = partial(make, deck.cards[0].name, deck.cards[0].back)
        yield Export(f"{folder}/back.png", back, "card back")
    for number, card in enumerate(deck.cards, 1):
        name = f"{number:03}-{safe_name(card.id)}.png"
        yield Export(f"{folder}/faces/{name}", partial(make, card.name, card.face), "card face")
        if not one_back:
            yield Export(f"{folder}/backs/{name}", partial(make, card.name, card.back), "card back")


def deck_sheets(deck: Deck, job: Job[Any]) -> Iterator[Export]:
    """For Tabletop Simulator, whose import asks for the columns, rows and count in the name."""
    size = CARD_SIZES[deck.size or job.options.card_size]
    most = _MOST_COLUMNS * _MOST_ROWS - 1
    backs = dict.fromkeys(card.back for card in deck.cards)
    by_back = [[card for card in deck.cards if card.back == back] for back in backs]
    batches = [cards[n : n + most] for cards in by_back for n in range(0, len(cards), most)]
    for number, cards in enumerate(batches, 1):
        stem = safe_name(deck.id) + (f"-{number}" if len(batches) > 1 else "")
        slots = len(cards) + 1
        rows = min(_MOST_ROWS, max(2, ceil(sqrt(slots * size.width / size.height))))
        columns = max(2, ceil(slots / rows))
        faces = [(card.name, card.face) for card in cards]
        back = cards[0].back
        name = f"{stem}-{columns}x{rows}-{len(cards)}-cards.png"
        sheet = partial(_deck_sheet, faces, back, (columns, rows), size, job)
        yield Export(name, sheet, "deck sheet")
        yield Export(f"{stem}-back.png", partial(_back, back, size, job), "card back")


def _back(back: Design, size: Size, job: Job[Any]) -> bytes:
    return png(card_image(back, size, job, DPI), DPI)


def _deck_sheet(
    faces: Sequence[tuple[Text, Design]],
    back: Design,
    grid: tuple[int, int],
    size: Size,
    job: Job[Any],
) -> bytes:
    columns, rows = grid
    across, down = _LONGEST_SIDE // columns / size.width, _LONGEST_SIDE // rows / size.height
    dpi = min(DPI, 25.4 * across, 25.4 * down)
    hidden = card_image(back, size, job, dpi)
    width, height = hidden.size
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, (name, face) in enumerate(faces):
        with naming_card(name):
            image = card_image(face, size, job, dpi)
        sheet.paste(image, (slot % columns * width, slot // columns * height))
    # The last slot is what other players see of a card in a hand.
    sheet.paste(hidden, (sheet.width - width, sheet.height - height))
    return png(sheet, dpi)


def _image(page: Page, job: Job[Any], dpi: float, transparent: bool = False) -> Image.Image:
    width, height = (round(length * dpi / 25.4) for length in page.size)
    return page_image(page_pdf(page, job), 0, dpi, transparent).crop((0, 0, width, height))
