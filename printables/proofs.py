"""For the edition editor: how a row will print, and what will go wrong on paper."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

from printables.blame import Blame
from printables.boards.board import Board, poster
from printables.cards.deck import Card, Design
from printables.cards.sheets import draw_design
from printables.catalogue import decks, listed_parts
from printables.drawing.geometry import Box, Size
from printables.drawing.own_pictures import bitmap
from printables.drawing.pen import Pen
from printables.drawing.pictures import check_picture
from printables.errors import PrintError, naming, naming_card
from printables.images import board_image, card_image
from printables.kit import Job, Kit
from printables.kits import get_kit
from printables.options import CARD_SIZES, CardSize
from printables.parts import Page, Part
from printables.pdf import new_pen, page_pdf
from printables.raster import page_image
from referee.core.content import Content, Problem
from referee.text import ENGLISH, Text, speaking

SHARP_DPI = 150
_CARD_DPI, _PAGE_DPI, _BOARD_PIXELS = 220, 130, 1400

Trial: TypeAlias = Callable[[Pen], None]


@speaking(ENGLISH)
def preview(game_id: str, content: Content, table: str, row: int, form: str = "PNG") -> bytes:
    """A picture of the card, board or sheet that a row (from 0) affects. May raise `PrintError`."""
    job, shown = Job(content), _shown(game_id, content, table, row)
    if isinstance(shown, Card):
        with naming_card(shown.name):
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


@speaking(ENGLISH)
def proofread(game_id: str, content: Content, table: str, row: int) -> Proof:
    """What `warnings` would say of the one thing that `preview` shows. Quick enough for a tap."""
    shown = _shown(game_id, content, table, row)
    if isinstance(shown, Card):
        trial = partial(_try_design, f"The card “{shown.name}”", shown.face, ["poker"])
    else:
        pages = partial(poster, shown) if isinstance(shown, Board) else shown.pages
        trial = partial(_try_pages, shown.title, pages)
    job, widths = Job(content), dict[str, float]()
    stop = _stop(trial, job, widths)
    found = [str(stop or ""), *_blurs(widths, job).values()]
    return Proof(isinstance(shown, Card), list(filter(None, found)), not stop)


@speaking(ENGLISH)
def clashes(game_id: str, content: Content) -> list[Problem]:
    """The rows whose ids name a part that the kit has already, so that nothing can be printed."""
    parts = listed_parts(get_kit(game_id), Job(content))
    twice = {name for name, times in Counter(part.id for part in parts).items() if times > 1}
    cure = "is also the id of a part of the kit, so nothing can be printed. Choose another."
    return [
        Problem(f"“{row.id}” {cure}", table, at, "id")
        for table in content.linked
        for at, row in enumerate(getattr(content, table))
        if getattr(row, "id", "") in twice
    ]


@speaking(ENGLISH)
def warnings(game_id: str, content: Content) -> list[Problem]:
    """Text that will not fit or print, and pictures with too few pixels, each at its row."""
    kit, job, widths = get_kit(game_id), Job(content), dict[str, float]()
    blame, found = Blame(kit, content), dict[object, Problem]()
    try:
        for error, problems in _stops(kit, job, widths, blame):
            for problem in problems:
                # A character that the fonts lack is one fault, however many sheets it is on.
                is_one = problem.table and error.character
                found.setdefault(problem[1:] if is_one else problem, problem)
        shared_ids = list(_shared_ids(kit, job, blame))
    except PrintError as error:
        return blame.sheet(error)
    blurs = [blame.picture(message, name) for name, message in _blurs(widths, job).items()]
    return [*found.values(), *shared_ids, *blurs]


def _shown(game_id: str, content: Content, table: str, row: int) -> Card | Board | Part:
    rows = getattr(content, table, None)
    if isinstance(rows, tuple) and not 0 <= row < len(rows):
        raise PrintError(f"The table “{table}” has no row {row + 1}.")
    return get_kit(game_id).proof(content, table, row)


def _stop(trial: Trial, job: Job[Any], widths: dict[str, float]) -> PrintError | None:
    """What stops it printing, if anything. `widths` learns how large each picture prints."""
    with new_pen(job, _Proofreader) as pen:
        assert isinstance(pen, _Proofreader)
        pen.widths = widths
        try:
            trial(pen)
        except PrintError as error:
            return error
    return None


def _blurs(widths: dict[str, float], job: Job[Any]) -> dict[str, str]:
    """By picture."""
    blurs = {}
    for name, width in widths.items():
        image = bitmap(name, job.content.pictures[name], False)
        if (dpi := image.width * 25.4 / width) < SHARP_DPI and not image.reduced:
            blurs[name] = (
                f"The picture “{name}” is {image.width} × {image.height} pixels, so it prints at "
                f"{dpi:.0f} dpi and will look blurred. Use one at least "
                f"{width * SHARP_DPI / 25.4:.0f} pixels wide."
            )
    return blurs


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


def _stops(
    kit: Kit[Any], job: Job[Any], widths: dict[str, float], blame: Blame
) -> Iterator[tuple[PrintError, list[Problem]]]:
    """Each card by itself, so that one fault does not hide the next; then the other parts."""

    def fails(sizes: Sequence[CardSize], card: Card) -> bool:
        return bool(_stop(partial(_try_design, "", card.face, sizes), job, {}))

    packs = decks(kit, job)
    for deck in packs:
        sizes = [deck.size] if deck.size else list(CARD_SIZES)
        designs = {card.face: (f"The card “{card.name}”", str(card.name)) for card in deck.cards}
        for card in deck.cards:
            designs.setdefault(card.back, (f"The back of {deck.title}", str(deck.title)))
        for design, (called, name) in designs.items():
            if stop := _stop(partial(_try_design, called, design, sizes), job, widths):
                yield stop, blame.card(stop, name, partial(fails, sizes))
    tried = {deck.id for deck in packs}
    for part in listed_parts(kit, job):
        trial = partial(_try_pages, part.title, part.pages)
        if part.usual and part.id not in tried and (stop := _stop(trial, job, widths)):
            yield stop, blame.sheet(stop)


def _shared_ids(kit: Kit[Any], job: Job[Any], blame: Blame) -> Iterator[Problem]:
    """A foil with the id “steal” is called “ribs-steal” in the kit, and so is the steal."""
    names: dict[str, str] = {}
    for card in dict.fromkeys(card for deck in decks(kit, job) for card in deck.cards):
        if (other := names.setdefault(card.id, name := str(card.name))) != name:
            message = (
                f"“{card.name}” and “{other}” are both “{card.id}” in the kit, so only one of "
                "them can be reprinted. Choose another id."
            )
            yield blame.named(message, name)


def _try_design(name: str, design: Design, sizes: Sequence[CardSize], pen: Pen) -> None:
    """From the usual size down, as far as the first that fails."""
    for size in sizes:
        with naming(name if size == sizes[0] else f"{name}, at {size} size"):
            draw_design(pen, design, CARD_SIZES[size].box)


def _try_pages(title: Text, pages: Callable[[], Sequence[Page]], pen: Pen) -> None:
    with naming(title):
        for page in pages():
            pen.start_page(page.size)
            page.draw(pen)
            pen.canvas.showPage()
