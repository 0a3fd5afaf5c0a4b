"""What the page asks of a worker. A plan cannot be pickled, so it stays there."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from printables.drawing.geometry import Size
from printables.dry_run import dry_run
from printables.errors import PrintError, naming
from printables.formats import FORMATS, Format, holds, make
from printables.kit import Job
from printables.kits import get_kit
from printables.pdf import Progress, page_pdf
from printables.plan import Plan, plan
from printables.raster import preview_image
from referee.text import catalogues, speaking


@dataclass(frozen=True)
class Ticket:
    """A job that can be a cache's key."""

    key: str
    game_id: str
    job: Job[Any] = field(compare=False)


class Side(NamedTuple):
    number: int
    title: str
    size: Size
    stock: str


class Outline(NamedTuple):
    """What the page shows of a plan."""

    sheets: list[list[Side]]
    duplex: bool
    stocks: str
    how: str
    work: list[str]
    starts: dict[str, int]
    """The first sheet of each part."""
    zips: dict[Format, str]
    """What each would hold."""
    mark: str


def outline(ticket: Ticket, reader: str, _: Progress) -> Outline | str:
    """Or why it cannot be printed. The page's language need not be the kit's."""
    with speaking(catalogues.load(reader)):
        return _outline(ticket)


def _outline(ticket: Ticket) -> Outline | str:
    try:
        dry_run(laid := _planned(ticket))
    except PrintError as error:
        return str(error)
    each = 2 if laid.duplex else 1
    sides = [Side(n, it.title, it.page.size, it.stock) for n, it in enumerate(laid.leaves, 1)]
    starts = {
        part.id: index // each
        for index, leaf in reversed([*enumerate(laid.leaves)])
        if not leaf.page.to_read
        for part in leaf.parts
    }
    sheets = [sides[start : start + each] for start in range(0, len(sides), each)]
    zips: dict[Format, str] = {f: holds(laid.kit, laid.job, f) for f in FORMATS if f != "pdf"}
    return Outline(sheets, laid.duplex, laid.stocks, laid.how, laid.work, starts, zips, laid.mark)


def picture(ticket: Ticket, number: int, _: Progress) -> bytes:
    leaf = _planned(ticket).leaves[number - 1]
    with naming(leaf.title):
        return preview_image(page_pdf(leaf.page, ticket.job), leaf.page.size)


def file(ticket: Ticket, form: Format, progress: Progress) -> bytes:
    return make(get_kit(ticket.game_id), ticket.job, form, progress)


@lru_cache(maxsize=16)
def _planned(ticket: Ticket) -> Plan:
    return plan(get_kit(ticket.game_id), ticket.job)
