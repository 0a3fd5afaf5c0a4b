"""For the edition editor: how a row will print, and what will go wrong on paper."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from printables.boards.board import Board
from printables.cards.deck import Card, Deck
from printables.cards.sheets import draw_design
from printables.catalogue import all_parts, decks
from printables.drawing.geometry import Box, Size
from printables.drawing.own_pictures import bitmap
from printables.drawing.pen import Pen
from printables.drawing.pictures import check_picture
from printables.errors import PrintError, naming
from printables.images import board_image, card_image
from printables.kit import Job, Kit
from printables.kits import get_kit
from printables.options import CARD_SIZES
from printables.parts import Part
from printables.pdf import new_pen, page_pdf
from printables.raster import page_image, png
from referee.core.content import Content

SHARP_DPI = 150
_CARD_DPI, _PAGE_DPI, _BOARD_PIXELS = 170, 110, 1400


def preview(game_id: str, content: Content, table: str, row: int) -> bytes:
    """A PNG of the card, board or sheet that a row (from 0) affects. May raise `PrintError`."""
    rows = getattr(content, table, None)
    if isinstance(rows, tuple) and not 0 <= row < len(rows):
        raise PrintError(f"The table “{table}” has no row {row + 1}.")
    job = Job(content)
    shown = get_kit(game_id).proof(content, table, row)
    if isinstance(shown, Card):
        with naming(f"The card “{shown.name}”"):
            return png(card_image(shown.face, CARD_SIZES["poker"], job, _CARD_DPI))
    if isinstance(shown, Board):
        return png(board_image(shown, job, _BOARD_PIXELS))
    with naming(shown.title):
        return png(page_image(page_pdf(shown.pages()[0], job), dpi=_PAGE_DPI))


def warnings(game_id: str, content: Content) -> list[str]:
    """Text that will not fit or print, and pictures with too few pixels, with the usual options."""
    found, widths = [], dict[str, float]()
    job = Job(content)
    try:
        trials = list(_trials(get_kit(game_id), job))
    except PrintError as error:
        return [str(error)]
    for trial in trials:
        with new_pen(job, _Proofreader) as pen:
            assert isinstance(pen, _Proofreader)
            pen.widths = widths
            try:
                trial(pen)
            except PrintError as error:
                found.append(str(error))
    for name, width in widths.items():
        image = bitmap(name, content.pictures[name], False)
        if (dpi := image.width * 25.4 / width) < SHARP_DPI and not image.reduced:
            found.append(
                f"The picture “{name}” is {image.width} × {image.height} pixels, so it prints at "
                f"{dpi:.0f} dpi and will look blurred. Use one at least "
                f"{width * SHARP_DPI / 25.4:.0f} pixels wide."
            )
    return list(dict.fromkeys(found))


class _Proofreader(Pen):
    """Measures pictures without drawing them, which is where the time would go."""

    widths: dict[str, float]

    def picture(self, name: str, box: Box) -> None:
        if name in self.own_pictures:
            image = bitmap(name, self.own_pictures[name], False)
            width = box.fitted(Size(image.width, image.height)).width * self._scale
            self.widths[name] = max(width, self.widths.get(name, 0))
        elif name:
            check_picture(name)


def _trials(kit: Kit[Any], job: Job[Any]) -> Iterator[Callable[[Pen], None]]:
    """Each card by itself, so that one fault does not hide the next; then the other parts."""
    packs = decks(kit, job)
    for deck in packs:
        yield from (partial(_try_card, card, deck) for card in dict.fromkeys(deck.cards))
    tried = {deck.id for deck in packs}
    for part in all_parts(kit, job):
        if part.usual and part.id not in tried:
            yield partial(_try_part, part)


def _try_card(card: Card, deck: Deck, pen: Pen) -> None:
    box = CARD_SIZES[deck.size or "poker"].box
    with naming(f"The card “{card.name}”"):
        draw_design(pen, card.face, box)
    with naming(f"The back of {deck.title}"):
        draw_design(pen, card.back, box)


def _try_part(part: Part, pen: Pen) -> None:
    with naming(part.title):
        for page in part.pages():
            pen.start_page(page.size)
            page.draw(pen)
            pen.canvas.showPage()
