"""Sheets of cards, with their cutting marks."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from art.palette import WHITE, text_on
from printables.cards.deck import Card, Design
from printables.cards.placement import FOLD_LANE, Slot, back_slot, front_slots
from printables.drawing.geometry import MARGIN, Box, Size
from printables.drawing.motifs import GREY, MUTED, fold_line
from printables.drawing.pen import Pen
from printables.drawing.text import Style, text_width
from printables.errors import naming_card
from printables.options import BLEED, CARD_SIZES, Options
from printables.parts import Page
from referee.text import Message, Text, _

HAIRLINE = 0.15
_MARK, _MARK_GAP, _CROSS = 4.5, 0.8, 1.6
_CAPTION = Style(7, colour=MUTED, align="centre")
_CAPTION_HEIGHT = 2.8
_FOLD = Message("On the dashes, with the pictures outside: fold, glue, then cut")
_FOLD_STYLE = Style(8.5, "bold", align="centre")


class _Placed(NamedTuple):
    name: Text
    design: Design
    slot: Slot


def card_sheets(title: Text, cards: Sequence[Card], size: Size, options: Options) -> list[Page]:
    slots = front_slots(size, options)
    batches = [cards[start : start + len(slots)] for start in range(0, len(cards), len(slots))]
    pages = []
    for number, batch in enumerate(batches, 1):
        pairs = list(zip(batch, slots, strict=False))
        fronts = [_Placed(card.name, card.face, slot) for card, slot in pairs]
        backs = [_Placed(card.name, card.back, back_slot(slot, options)) for card, slot in pairs]
        caption = _("{title} · sheet {n} of {sheets}", title=title, n=number, sheets=len(batches))
        folded = backs if options.backs == "fold" else []
        draw = partial(_draw_fronts, fronts, folded, size, caption, options.bleed)
        pages.append(Page(options.page, draw))
        if options.duplex:
            pages.append(Page(options.page, partial(_draw_cards, backs, size, BLEED)))
    return pages


def draw_design(pen: Pen, design: Design, card: Box, bleed: float = 0) -> None:
    pen.rect(card.inset(-bleed), fill=design.colour)
    design.draw(pen, card)


def draw_small_card(pen: Pen, design: Design, box: Box, turn: float = 0) -> None:
    """A card as it lies on the table, for a set-up picture."""
    with pen.moved(*box.centre, turn):
        place = Box.around(0, 0, *box.size)
        with pen.miniature(place, CARD_SIZES["poker"]) as card:
            pen.rect(card, 3.5, fill=design.colour, stroke=text_on(WHITE), width=0.9)
            design.draw(pen, card)


def _draw_fronts(
    fronts: list[_Placed], folded: list[_Placed], size: Size, caption: str, bleed: bool, pen: Pen
) -> None:
    _draw_cards(folded, size, BLEED, pen)
    _draw_cards(fronts, size, BLEED if bleed else 0, pen)
    block = Box.enclosing([corner for card in fronts + folded for corner in card.slot.box.corners])
    block = block.inset(-BLEED if bleed or folded else 0)
    _draw_marks(pen, fronts, block, bleed)
    if folded:
        _draw_fold(pen)
    _draw_caption(pen, block, caption)


def _draw_fold(pen: Pen) -> None:
    """The words stand in the fold itself, since a full sheet has no room for a caption."""
    above_caption = pen.page.height - 2 * (MARGIN + _CAPTION_HEIGHT + 1)
    lane = Box.around(*pen.page.centre, FOLD_LANE, above_caption)
    with pen.turned(lane, -90) as box:
        words = Box.around(0, 0, text_width(_FOLD, _FOLD_STYLE) + 4, box.height)
        pen.text(words, _FOLD, _FOLD_STYLE, "middle")
        fold_line(pen, (box.x, 0), (words.x, 0))
        fold_line(pen, (words.right, 0), (box.right, 0))


def _draw_cards(cards: list[_Placed], size: Size, bleed: float, pen: Pen) -> None:
    if bleed:
        with pen.clipped(pen.page.inset(MARGIN)):
            for card in cards:
                pen.rect(card.slot.box.inset(-bleed), fill=card.design.colour)
    for name, design, slot in cards:
        with naming_card(name), pen.turned(slot.box, slot.turn) as box:
            pen.stamp((design, size), box, partial(draw_design, pen, design, box))


def _draw_marks(pen: Pen, cards: list[_Placed], block: Box, bleed: bool) -> None:
    """Crop marks in the margins, and a cross at each corner for where a margin is too narrow."""
    corners = {
        (round(x, 3), round(y, 3)): card.design.colour
        for card in cards
        for x, y in card.slot.box.corners
    }
    near, far = block.inset(-_MARK_GAP), block.inset(-_MARK_GAP - _MARK)
    for x in sorted({x for x, y in corners}):
        pen.line((x, far.y), (x, near.y), width=HAIRLINE)
        pen.line((x, near.bottom), (x, far.bottom), width=HAIRLINE)
    for y in sorted({y for x, y in corners}):
        pen.line((far.x, y), (near.x, y), width=HAIRLINE)
        pen.line((near.right, y), (far.right, y), width=HAIRLINE)
    for (x, y), colour in corners.items():
        stroke = text_on(WHITE if pen.low_ink else colour)
        pen.line((x - _CROSS, y), (x + _CROSS, y), stroke=stroke, width=HAIRLINE)
        pen.line((x, y - _CROSS), (x, y + _CROSS), stroke=stroke, width=HAIRLINE)
    if pen.low_ink and not bleed:
        for card in cards:
            pen.rect(card.slot.box, stroke=GREY, width=HAIRLINE)


def _draw_caption(pen: Pen, block: Box, caption: str) -> None:
    """Beyond the crop marks, under the cards or beside them; a full sheet goes without."""
    safe, height = pen.page.inset(MARGIN + 0.2), _CAPTION_HEIGHT
    taken = block.inset(-_MARK_GAP - _MARK)
    for (strip, _rest), turn in ((safe.cut_bottom(height), 0), (safe.cut_left(height), -90)):
        if not strip.overlaps(taken) and text_width(caption, _CAPTION) <= max(strip.size):
            with pen.turned(strip, turn) as box:
                pen.text(box, caption, _CAPTION, "middle")
            return
