"""Lays the parts' pages on as few sheets as will do: plain paper first, then card."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printables.cards.placement import front_slots
from printables.cards.sheets import card_sheets
from printables.drawing.pen import Pen
from printables.options import CARD_SIZES, CardSize, Options
from printables.parts import Page, Part
from printables.reverses import reverse
from referee.text import _

_STOCKS = ("paper", "card", "copy shop")


class Section(NamedTuple):
    part: Part
    pages: Sequence[Page]
    copies: int = 1


class Leaf(NamedTuple):
    """A page of the finished file."""

    parts: tuple[Part, ...]
    """Several only where decks share a sheet."""
    page: Page
    is_reverse: bool = False
    """It is there only because the sheet before it needs its back to itself."""

    @property
    def title(self) -> str:
        return _("{names}", names=[part.title for part in self.parts])

    @property
    def stock(self) -> str:
        return "paper" if self.page.to_read else self.parts[0].stock


class _Run(NamedTuple):
    """Pages that start a sheet, and go back to back if the printer can do that."""

    leaves: list[Leaf]
    shares: bool = False
    """Whether it is one page, which another such may back."""


def impose(sections: Sequence[Section], title: str, options: Options, duplex: bool) -> list[Leaf]:
    runs = sorted(_runs(sections, title, options), key=lambda r: _STOCKS.index(r.leaves[0].stock))
    if not duplex:
        return [leaf for run in runs for leaf in run.leaves]
    leaves: list[Leaf] = []
    while runs:
        run = runs.pop(0)
        leaves += run.leaves
        if len(leaves) % 2 and run.shares:
            partners = sorted((r for r in runs if r.shares), key=_is_a_part)
            if partners:
                runs = [other for other in runs if other is not partners[0]]
                leaves += partners[0].leaves
        if len(leaves) % 2 and runs:
            last = leaves[-1]
            back = reverse(last.page.size, title, last.parts[0], last.stock, options.low_ink)
            leaves.append(Leaf(last.parts, back._replace(to_read=last.page.to_read), True))
    return leaves


def _is_a_part(run: _Run) -> bool:
    """Mere instructions are paired first, since the contents are thrown away with them."""
    return not run.leaves[0].page.to_read


def _runs(sections: Sequence[Section], title: str, options: Options) -> Iterator[_Run]:
    packed = _packed(sections, title, options)
    for part, pages, copies in sections:
        if part.id in packed:
            yield from packed[part.id]
            continue
        for copy in range(1, copies + 1):
            leaves = [Leaf((part,), _copy(page, copy)) for page in pages]
            is_shared = part.stock == "paper" and part.one_for_each != "player"
            if part.two_sided and len(leaves) > 1:
                yield _Run(leaves)
            else:
                yield from (_Run([leaf], is_shared or leaf.page.to_read) for leaf in leaves)


def _packed(sections: Sequence[Section], title: str, options: Options) -> dict[str, list[_Run]]:
    """Decks of one size share sheets, if that saves any. The first of them stands for all."""
    by_size: dict[CardSize, list[Part]] = {}
    for part, _pages, _copies in sections:
        if part.deck:
            by_size.setdefault(part.deck.size or options.card_size, []).append(part)
    packed: dict[str, list[_Run]] = {}
    for size, parts in by_size.items():
        room = len(front_slots(CARD_SIZES[size], options))
        owned = [(part, card) for part in parts if part.deck for card in part.deck.printed(options)]
        if ceil(len(owned) / room) == sum(ceil(part.pieces / room) for part in parts):
            continue
        leaves, cards = [], [card for _, card in owned]
        for index, page in enumerate(card_sheets(title, cards, CARD_SIZES[size], options)):
            start = index // (2 if options.duplex else 1) * room
            owners = {part.id: part for part, _ in owned[start : start + room]}
            leaves.append(Leaf(tuple(owners.values()), page))
        packed |= {part.id: [_Run(leaves)] if part is parts[0] else [] for part in parts}
    return packed


def _copy(page: Page, number: int) -> Page:
    return page if number == 1 else page._replace(draw=partial(_draw_copy, page, number))


def _draw_copy(page: Page, number: int, pen: Pen) -> None:
    pen.field_suffix = ", " + _("copy {n}", n=number)
    page.draw(pen)
    pen.field_suffix = ""
