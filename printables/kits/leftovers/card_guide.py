"""One page that shows how a whole game is kept on the food cards."""

from collections.abc import Callable
from functools import partial

from art.palette import CREAM, GOLD, INK, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import arrow, badge, die, heading, panel
from printables.drawing.pen import Pen
from printables.drawing.text import Style, Text, marked_up
from printables.kits.leftovers.food_card import army_cards, draw_food, write_on_card
from printables.kits.leftovers.food_face import CARD, FoodBack, FoodFace, Layout
from printables.kits.leftovers.look import COLOUR, owner_marker
from printables.kits.leftovers.tokens import MARKER
from printables.kits.leftovers.tonight import Tonight
from printables.options import Options
from printables.parts import Page, Part
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.strength import strength_of
from referee.text import Message, _, term

_TITLE, _PICTURE = Message("How the food cards work"), "leftovers/fruit-gapable"
_WORDS = Style(10.5, leading=1.14)
_PENCIL = Style(9.5, "italic", "#1f4fb0")
_ROLL = 3
_WITH_THE_REFEREE = Message(
    "**With the referee, the tablet is the record.** The cards show only what is where, and whose "
    "it is. Pencil nothing, and turn nothing round: just do what it says as each turn ends."
)
_KEY = (
    Message(
        "**The owner’s spot.** Put your marker here. If you run out, take them off your preset "
        "army: its emblem will do. An army’s cards are numbered: a full shelf takes the first few."
    ),
    Message(
        "**Offence, defence, splash and value.** 1d+3 is one die plus 3, and every 5 points become "
        "a die. Pencil each new figure under the old."
    ),
    Message("**Group and qualities,** with lines for those that you buy."),
    Message("**Explored by.** Ring your symbol on each rival’s food that you explore."),
    Message("**The tired side.** It is on top when the card is turned round."),
)

Sketch = Callable[[Pen, Box], None]


def card_guide(tonight: Tonight, options: Options) -> Part:
    pages = [Page(options.page, partial(_draw, tonight))]
    return Part("card-guide", _TITLE, _("Keeping a game on the board"), lambda: pages, _PICTURE)


def _draw(tonight: Tonight, pen: Pen) -> None:
    subtitle = _("Without the referee: write lightly, and rub out after the game.")
    room = heading(pen, _TITLE, subtitle, _PICTURE, COLOUR, 18)
    note, room = room.cut_top(13, gap=3)
    panel(pen, note, tint(GOLD, 0.5))
    pen.text(note.inset(3, 1), marked_up(_WITH_THE_REFEREE), _WORDS, "middle")
    key, rest = room.cut_top(64, gap=3)
    leader = army_cards(tonight.rules.content, tonight.armies[0], tonight.seats)[0]
    _draw_key(pen, key, leader)
    steps = zip(
        _sketches(tonight, leader), _captions(tonight.rules), rest.grid(2, 2, 3), strict=True
    )
    for sketch, words, cell in steps:
        panel(pen, cell, CREAM)
        art, text = cell.inset(2).cut_top(CARD.height + 1, gap=1.5)
        sketch(pen, art)
        pen.text(text.inset(1, 0), words, _WORDS)


def _draw_key(pen: Pen, box: Box, card: FoodFace) -> None:
    place, words = box.cut_left(box.height * CARD.width / CARD.height, gap=14)
    draw_food(pen, place, card)
    at, scale = Layout.of(CARD.box, card.seats), place.height / CARD.height
    parts = (at.spot, at.figures, at.qualities.cut_top(5)[0], at.explored, at.tired)
    rows = words.rows((4, 3, 2, 2, 2))
    for number, (part, text, row) in enumerate(zip(parts, _KEY, rows, strict=True), 1):
        disc, rest = row.cut_left(6, gap=2.5)
        end = (place.x + (part.right + 0.3) * scale, place.y + part.centre[1] * scale)
        pen.line(disc.centre, (place.right + 2, end[1]), end, width=0.35)
        pen.circle(*end, 0.7, fill=INK, solid=True)
        badge(pen, Box.around(*disc.centre, 6), str(number), COLOUR)
        pen.text(rest, marked_up(text), _WORDS, "middle")


def _sketches(tonight: Tonight, leader: FoodFace) -> tuple[Sketch, ...]:
    rules, back = tonight.rules, FoodBack(tonight.seats)
    content = rules.content
    group = content.group_by_roll[_ROLL].name
    fresh = write_on_card(content, group, tonight.seats, rules.kept_sixes)
    quality = min(content.qualities, key=lambda each: (each.cost, len(each.name))).name
    value, offence, defence, splash = strength_of(content, group, [quality])[:4]
    figures = (offence.short, defence.short, str(splash), str(value))

    def explored(pen: Pen, box: Box) -> None:
        before, after = _pair(pen, box)
        draw_food(pen, before, back)
        die(pen, Box.around(box.centre[0], box.centre[1] - 7, 6.5), _ROLL)
        draw_food(pen, after, fresh)
        _write_name(pen, after)

    def conquered(pen: Pen, box: Box) -> None:
        before, after = _pair(pen, box)
        for card in (before, after):
            draw_food(pen, card, fresh)
            _write_name(pen, card)
        at = Layout.of(after, tonight.seats)
        _put_marker(pen, after)
        pen.text(at.qualities.inset(1.5, 0).cut_top(3.9)[1].cut_top(6)[0], term(quality), _PENCIL)
        for was, now, cell in zip(fresh.figures, figures, at.figure_cells, strict=True):
            if was != now:
                pen.text(cell.cut_top(4)[1], now, _PENCIL._replace(align="centre"), "middle")

    def tired(pen: Pen, box: Box) -> None:
        before, after = _pair(pen, box)
        for card, turn in ((before, 0), (after, 180)):
            with pen.turned(card, turn) as turned:
                draw_food(pen, turned, leader)
                _put_marker(pen, turned)

    def secret(pen: Pen, box: Box) -> None:
        before, after = _pair(pen, box)
        draw_food(pen, before, leader)
        draw_food(pen, after, back)
        _put_marker(pen, after)

    return explored, conquered, tired, secret


def _captions(rules: Rules) -> tuple[Text, ...]:
    tired = _(
        "**Tired.** When a food attacks, turn its card round. Turn it upright once it has rested "
        "for a whole turn of yours, or when it changes hands."
    )
    again = _("Pencil a stroke for each further attack.") if rules.halve_again else ""
    return (
        marked_up(
            _(
                "**Fresh food** starts as any spare card, face down. Explore it: roll, swap it for "
                "a card that shows that die, and name it. If there is none to spare, look under "
                "the other unexplored food, or write on a blank."
            )
        ),
        marked_up(
            _(
                "**A conquest.** Cover “Fresh” with your marker, or swap your rival’s for it. "
                "Pencil in the quality that you buy. Make an army of your own on these cards too."
            )
        ),
        marked_up(f"{tired} {again}".strip()),
        marked_up(
            _(
                "**With secret armies,** your cards lie face down under your markers, and only you "
                "may look. Pencil each one’s cover group on its front."
            )
        ),
    )


def _pair(pen: Pen, box: Box) -> tuple[Box, Box]:
    """Where a card lies before and after, at its true size."""
    x, y = box.centre
    arrow(pen, (x - 3.5, y + 2), (x + 3.8, y + 2), 0.8)
    reach = CARD.width / 2 + 4.5
    return Box.around(x - reach, y, *CARD), Box.around(x + reach, y, *CARD)


def _write_name(pen: Pen, card: Box) -> None:
    name = Layout.of(card, 0).name.cut_left(9)[1]
    pen.text(name, _("Gerald"), _PENCIL._replace(size=12), "middle")


def _put_marker(pen: Pen, card: Box) -> None:
    owner_marker(pen, Box.around(*Layout.of(card, 0).spot.centre, MARKER.height), 0)
