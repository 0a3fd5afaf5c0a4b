"""The preset armies, and how each fits a fuller shelf."""

from collections.abc import Iterator, Sequence

from art.palette import INK, WHITE
from printables.booklet.blocks import entry, paragraph, table
from printables.booklet.flow import Block, stack
from printables.drawing.geometry import Box
from printables.drawing.motifs import outline, rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, bold, text_height
from printables.kits.leftovers.look import sheet_room, sheets
from printables.options import Options
from printables.parts import Page, Part
from referee.core.dice import FACES
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design, cost_of, preset
from referee.games.leftovers.names import called
from referee.games.leftovers.portraits import Figure, figure
from referee.games.leftovers.rulebook.tables import NONE
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.strength import stage_of, strength_of
from referee.games.leftovers.tables import ARMY_POINTS, PLACE_SIZE, Army
from referee.games.leftovers.wording import FIGURES
from referee.text import Message, _, term

MOST_ROOM = PLACE_SIZE - SHELF_EXTRA - min(FACES)
LEAST_ROOM = PLACE_SIZE - SHELF_EXTRA - max(FACES)
_HEADER = (
    Message("Name"),
    Message("Group"),
    Message("Qualities"),
    Message("Offence"),
    Message("Defence"),
    Message("Splash"),
    Message("Value"),
)
_SHARES = (29, 18, 33, 13, 13.5, 13.5, 11)
_CELL = Style(8, leading=1.1)
_BLURB = Style(8.5, "italic", align="centre", leading=1.1)
_MASCOT, _PAD = 44.0, 2.5


def preset_armies(content: LeftoversContent, armies: Sequence[Army], options: Options) -> Part:
    title, picture = _("Preset armies"), "leftovers/casserole-inedible"

    def blocks(width: float) -> Iterator[Block]:
        for army in armies:
            card = _army(content, army, width)
            if card.height <= sheet_room(options.page).height:
                yield card
            else:
                # A card cannot run on to another sheet, and a plain table can.
                yield entry(
                    army.picture, (bold(term(army.name)), "\n", term(army.blurb)), width, side=16
                )
                yield from _roster(content, army, width)

    def pages() -> list[Page]:
        subtitle = _(
            "Take an army’s cards, as many as your shelf has room for, and pencil in any extras."
        )
        return sheets(options.page, title, subtitle, picture, blocks)

    detail = _("{armies:# army|# armies}, ready to play", armies=len(armies))
    return Part("armies", title, detail, pages, picture)


def _army(content: LeftoversContent, army: Army, width: float) -> Block:
    inner = width - _MASCOT - 2 * _PAD
    blocks = list(_roster(content, army, inner))
    blurb = text_height(term(army.blurb), _BLURB, _MASCOT - 4)
    title = max(10.5, text_height(term(army.name), Style(9, "display"), _MASCOT - 14) + 2)
    height = sum(block.gap + block.height for block in blocks) - blocks[0].gap + 2 * _PAD + 0.01

    def draw(pen: Pen, box: Box) -> None:
        side, roster = box.cut_left(_MASCOT)
        words, art = side.cut_bottom(blurb + 4)
        banner, art = art.cut_bottom(1.5)[1].cut_bottom(title)
        with pen.clipped(box, 2.5):
            rays(pen, side.cut_bottom(words.height)[1], army.colour)
            pen.rect(words, fill=WHITE)
        pen.picture(army.picture, art.inset(1.5))
        pen.line((side.right, side.y), (side.right, side.bottom), stroke=INK)
        outline(pen, box)
        ribbon(pen, banner.inset(1.5, 0), term(army.name), 11.5)
        pen.text(words.inset(2, 1), term(army.blurb), _BLURB, "middle")
        stack(pen, roster.inset(_PAD), blocks)

    return Block(max(height, 35 + title + blurb), draw, gap=4, bookmark=str(term(army.name)))


def _roster(content: LeftoversContent, army: Army, width: float) -> Iterator[Block]:
    foods = preset(content, army.id, MOST_ROOM)
    rows = [_cells(content, food) for food in foods]
    pictures = [design_picture(content, food) for food in foods]
    yield from table(_HEADER, rows, _SHARES, width, army.colour, _CELL, pictures)
    cost = cost_of(content, foods)
    yield paragraph(
        (bold(_("Spent {cost}, bank {bank}.", cost=cost, bank=ARMY_POINTS - cost)),),
        width,
        _CELL,
        gap=2,
    )
    for room in range(len(foods) - 1, LEAST_ROOM - 1, -1):
        yield paragraph(_squeezed(content, army, foods, room), width, _CELL, gap=0.9)


def _cells(content: LeftoversContent, food: Design) -> Sequence[Text]:
    value, offence, defence, splash = strength_of(content, food.group, food.qualities)[:4]
    figures = (offence.short, defence.short, str(splash or NONE), str(value))
    qualities = ", ".join(str(term(name)) for name in food.qualities)
    return ((bold(called(content, food.name)),), term(food.group), qualities or NONE, *figures)


def design_figure(content: LeftoversContent, food: Design) -> Figure:
    stage = stage_of(cost_of(content, [food]))
    return figure(content, food.name, food.group, stage, food.qualities)


def design_picture(content: LeftoversContent, food: Design) -> str:
    return design_figure(content, food).picture


def _squeezed(content: LeftoversContent, army: Army, whole: Sequence[Design], room: int) -> Text:
    """How the referee fits the army on to a fuller shelf."""
    foods = preset(content, army.id, room)
    gains = [
        _(
            "{qualities} to {food} ({figures})",
            qualities=extras,
            food=called(content, food.name),
            figures=_gain(content, before, food),
        )
        for food, before in zip(foods, whole, strict=False)
        if (extras := [term(name) for name in food.qualities if name not in before.qualities])
    ]
    bank = ARMY_POINTS - cost_of(content, foods)
    if gains:
        words = _(
            "take the first {room}; add {extras}. Bank {bank}.",
            room=room,
            extras="; ".join(gains),
            bank=bank,
        )
    else:
        words = _("take the first {room}. Bank {bank}.", room=room, bank=bank)
    return bold(_("Room for {room}:", room=room)), " ", words


def _gain(content: LeftoversContent, before: Design, after: Design) -> str:
    old, new = (_cells(content, food)[-4:] for food in (before, after))
    figures = zip(FIGURES.values(), old, new, strict=True)
    return ", ".join(f"{title}\xa0{now}" for title, was, now in figures if now != was)
