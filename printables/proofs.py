"""For the edition editor: how a row will print, and what will go wrong on paper."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

from printables.boards.board import Board, poster
from printables.cards.deck import Card, Design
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
from printables.options import CARD_SIZES, CardSize
from printables.parts import Page, Part
from printables.pdf import new_pen, page_pdf
from printables.raster import page_image
from referee.core.content import Content

SHARP_DPI = 150
_CARD_DPI, _PAGE_DPI, _BOARD_PIXELS = 220, 130, 1400

Trial: TypeAlias = Callable[[Pen], None]


def preview(game_id: str, content: Content, table: str, row: int, form: str = "PNG") -> bytes:
    """A picture of the card, board or sheet that a row (from 0) affects. May raise `PrintError`."""
    job, shown = Job(content), _shown(game_id, content, table, row)
    if isinstance(shown, Card):
        with naming(f"The card “{shown.name}”"):
            image = card_image(shown.face, CARD_SIZES["poker"], job, _CARD_DPI)
    elif isinstance(shown, Board):
        image = board_image(shown, job, _BOARD_PIXELS)
    else:
        with naming(shown.title):
            image = page_image(page_pdf(shown.pages()[0], job), dpi=_PAGE_DPI)
    file = BytesIO()
    image.save(file, form, compress_level=3, quality=85, method=1)
    return file.getvalue()


class Proof(NamedTuple):
    is_card: bool
    warnings: list[str]
    prints: bool
    """Whether `preview` can draw it."""


def proofread(game_id: str, content: Content, table: str, row: int) -> Proof:
    """What `warnings` would say of the one thing that `preview` shows. Quick enough for a tap."""
    shown = _shown(game_id, content, table, row)
    if isinstance(shown, Card):
        trial = partial(_try_design, f"The card “{shown.name}”", shown.face, ["poker"])
    else:
        pages = partial(poster, shown) if isinstance(shown, Board) else shown.pages
        trial = partial(_try_pages, shown.title, pages)
    stops, blurs = _run([trial], Job(content))
    return Proof(isinstance(shown, Card), stops + blurs, not stops)


def warnings(game_id: str, content: Content) -> list[str]:
    """Text that will not fit or print, and pictures with too few pixels."""
    job = Job(content)
    try:
        stops, blurs = _run(list(_trials(get_kit(game_id), job)), job)
    except PrintError as error:
        return [str(error)]
    return stops + blurs


def _shown(game_id: str, content: Content, table: str, row: int) -> Card | Board | Part:
    rows = getattr(content, table, None)
    if isinstance(rows, tuple) and not 0 <= row < len(rows):
        raise PrintError(f"The table “{table}” has no row {row + 1}.")
    return get_kit(game_id).proof(content, table, row)


def _run(trials: Iterable[Trial], job: Job[Any]) -> tuple[list[str], list[str]]:
    """What stops the printing, and what will only look blurred."""
    stops, blurs, widths = [], [], dict[str, float]()
    for trial in trials:
        with new_pen(job, _Proofreader) as pen:
            assert isinstance(pen, _Proofreader)
            pen.widths = widths
            try:
                trial(pen)
            except PrintError as error:
                stops.append(str(error))
    for name, width in widths.items():
        image = bitmap(name, job.content.pictures[name], False)
        if (dpi := image.width * 25.4 / width) < SHARP_DPI and not image.reduced:
            blurs.append(
                f"The picture “{name}” is {image.width} × {image.height} pixels, so it prints at "
                f"{dpi:.0f} dpi and will look blurred. Use one at least "
                f"{width * SHARP_DPI / 25.4:.0f} pixels wide."
            )
    return list(dict.fromkeys(stops)), blurs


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


def _trials(kit: Kit[Any], job: Job[Any]) -> Iterator[Trial]:
    """Each card by itself, so that one fault does not hide the next; then the other parts."""
    packs = decks(kit, job)
    for deck in packs:
        sizes = [deck.size] if deck.size else list(CARD_SIZES)
        for card in dict.fromkeys(deck.cards):
            yield partial(_try_design, f"The card “{card.name}”", card.face, sizes)
        for back in dict.fromkeys(card.back for card in deck.cards):
            yield partial(_try_design, f"The back of {deck.title}", back, sizes)
    tried = {deck.id for deck in packs}
    for part in all_parts(kit, job):
        if part.usual and part.id not in tried:
            yield partial(_try_pages, part.title, part.pages)


def _try_design(name: str, design: Design, sizes: Sequence[CardSize], pen: Pen) -> None:
    """From the usual size down, as far as the first that fails."""
    for size in sizes:
        with naming(name if size == sizes[0] else f"{name}, at {size} size"):
            draw_design(pen, design, CARD_SIZES[size].box)


def _try_pages(title: str, pages: Callable[[], Sequence[Page]], pen: Pen) -> None:
    with naming(title):
        for page in pages():
            pen.start_page(page.size)
            page.draw(pen)
            pen.canvas.showPage()
