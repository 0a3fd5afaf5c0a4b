"""Where every pawn, restaurant and card is, to set a game up again: blank, or filled in."""

from collections.abc import Iterator, Sequence
from functools import partial

from art.palette import CRIMSON, INK, text_on, tint
from printables.drawing.fields import text_field
from printables.drawing.geometry import Box, Size
from printables.drawing.motifs import GREY, MUTED, heading, outline
from printables.drawing.names import printable, replacements
from printables.drawing.pen import Pen
from printables.drawing.text import SMALLEST, Style, text_height
from printables.kits.takeover.pieces import draw_token
from printables.kits.takeover.tonight import Tonight, chosen_house_rules
from printables.options import Options
from printables.parts import Page, Part
from referee.games.takeover.layout import square_label
from referee.games.takeover.on_the_table import place_name
from referee.games.takeover.regions import REGION_OF, REGIONS, borders
from referee.games.takeover.state import State
from referee.games.takeover.states import HEX_CORNERS, MAP_HEIGHT, MAP_WIDTH, STATES
from referee.games.takeover.tables import Chain
from referee.text import Message, _, sentences

_TITLE, _PICTURE = Message("Game sheet"), "common/pencil"
_COLUMNS = {
    Message("Name"): 44,
    Message("Pawn on square"): 29,
    Message("In the US"): 45,
    Message("In Europe"): 26,
    Message("In all"): 11,
    Message("Cards kept"): 19,
}
_TOKEN, _HEADER, _ROW, _NOTES = 12.0, 6.0, 14.0, 30.0
_CELL = Style(10, leading=1.08)
_HEXAGON = 14.0


def game_sheet(tonight: Tonight, view: State | None, options: Options) -> Part:
    pages = [Page(options.page, partial(_draw, tonight, view))]
    filled = view is not None
    return Part(
        "game-sheet",
        _TITLE,
        _("Filled in from your game") if filled else _("To put a game away unfinished"),
        lambda: pages,
        _PICTURE,
        usual=filled,
        filled_in=filled,
        one_for_each=None if filled else "game",
    )


def _draw(tonight: Tonight, view: State | None, pen: Pen) -> None:
    subtitle = _("Fast Food Takeover: all that you need to set the board up again, and play on.")
    room = heading(pen, _TITLE, subtitle, _PICTURE, CRIMSON, 18)
    chains = tonight.chains[: tonight.seats]
    rows = [_row(view, seat) if view else [""] * len(_COLUMNS) for seat in range(len(chains))]
    rest = _draw_players(pen, room, chains, rows)
    progress, cards = ("\n".join(_progress(view)), _cards(view)) if view else ("", "")
    notes = {_("Where the game stands"): progress, _("Order Takeout discards"): cards}
    widths = [box.width - 6 for box in rest.columns((5, 2), 3)]
    needs = map(partial(_needed, Style(9)), notes.values(), widths)
    foot, chart = rest.cut_bottom(max(_NOTES, max(needs) + 10), gap=4)
    for (label, words), box in zip(notes.items(), foot.columns((5, 2), 3), strict=True):
        pen.rect(box, 2.5, fill=tint(CRIMSON, 0.95), stroke=INK, width=0.25)
        title, field = box.inset(2, 1.5).cut_top(5)
        pen.text(title.inset(0.6, 0), label, Style(11, "display"))
        text_field(pen, label, field, words, _CELL, multiline=True)
    owners = view.owners if view else ()
    held = {code: chains[seat] for seat, owner in enumerate(owners) for code in owner.states}
    _draw_map(pen, chart, held)


def _needed(style: Style, words: str, width: float) -> float:
    return text_height(words, style, width)


def _row(view: State, seat: int) -> list[str]:
    owner = view.owners[seat]
    if not owner.playing:
        return [printable(owner.name), _("Has left"), "", "", "", ""]
    square = view.content.squares[owner.at]
    if owner.started or view.rules.quick_start:
        pawn = f"{square.number}, {square_label(square)}"
    else:
        pawn = _(
            "{number}, {label}, yet to start", number=square.number, label=square_label(square)
        )
    states = ": ".join(
        filter(None, (str(len(owner.states)), ", ".join(sorted(filter(None, owner.states)))))
    )
    if led := [region.name for region in REGIONS if view.leaders.get(region.id) == seat]:
        states += ". " + _("Leads the {regions}", regions=led)
    return [
        printable(owner.name),
        pawn if view.rules.full else "",
        states,
        ", ".join(str(place_name(view, corner)) for corner in sorted(owner.corners)),
        str(owner.restaurants),
        ", ".join(map(str, sorted(owner.cards))),
    ]


def _draw_players(pen: Pen, room: Box, chains: Sequence[Chain], rows: Sequence[list[str]]) -> Box:
    """Returns the room that is left."""

    def cells(row: Box) -> list[Box]:
        return row.cut_left(_TOKEN + 2)[1].columns(list(_COLUMNS.values()))

    widths = [cell.width - 2.4 for cell in cells(room)]
    tallest = (max(map(partial(_needed, Style(SMALLEST)), row, widths)) + 2 for row in rows)
    heights = [_HEADER, *(max(_ROW, height) for height in tallest)]
    table, rest = room.cut_top(sum(heights), gap=4)
    header, *lines = table.rows(heights)
    with pen.clipped(table, 2.5):
        pen.rect(header, fill=tint(CRIMSON))
    for title, cell in zip(_COLUMNS, cells(header), strict=True):
        pen.text(cell.inset(1.1, 0), title, Style(9, "bold"), "middle")
        pen.line((cell.x, table.y), (cell.x, table.bottom), stroke=GREY, width=0.2)
    for number, (chain, row, line) in enumerate(zip(chains, rows, lines, strict=True), 1):
        pen.line((line.x, line.y), (line.right, line.y), stroke=GREY, width=0.2)
        draw_token(pen, Box.around(line.x + _TOKEN / 2 + 1, line.centre[1], _TOKEN - 1), chain)
        for title, words, cell in zip(_COLUMNS, row, cells(line), strict=True):
            name = _("Player {number}, {column}", number=number, column=title)
            text_field(pen, name, cell.inset(0.5), words, _CELL, True)
    outline(pen, table)
    return rest


def _progress(view: State) -> Iterator[str]:
    names = [owner.name for owner in view.owners]
    if view.outcome is not None:
        lines = [sentences(_("The game is over."), view.outcome.words)]
    elif not view.rules.full:
        lines = [_("The Scorekeeper follows no pawns or states, so write those in.")]
    elif not view.round:
        lines = [_("The players are rolling to see who starts.")]
    else:
        whose = _("Round {n}: it is {name}’s turn.", n=view.round, name=names[view.mover])
        lines = [sentences(whose, _("{name} starts each round.", name=names[view.first]))]
        if view.prompt:
            dice = ", ".join(map(str, view.step.dice))
            asked = _("Next: {question}", question=view.prompt.words)
            lines.append(sentences(asked, dice and _("Rolled so far: {dice}.", dice=dice)))
    chosen = [_("Executive rules")] * view.rules.executive
    chosen += [name for name, _help in chosen_house_rules(view.rules)]
    lines += [
        _("House rules: {rules}.", rules=". ".join(chosen)) if chosen else "",
        replacements(names),
    ]
    return map(printable, filter(None, lines))


def _cards(view: State) -> str:
    elsewhere = {*view.pile, *(card for owner in view.owners for card in owner.cards)}
    return ", ".join(str(card) for card in view.content.card if card not in elsewhere) or _(
        "None", "discards"
    )


def _draw_map(pen: Pen, box: Box, held: dict[str, Chain]) -> None:
    size = Size(MAP_WIDTH * _HEXAGON, MAP_HEIGHT * _HEXAGON)
    with pen.miniature(box.inset(0.5), size):
        for state in STATES.values():
            x, y, chain = state.x * _HEXAGON, state.y * _HEXAGON, held.get(state.code)
            corners = [(x + dx * _HEXAGON, y + dy * _HEXAGON) for dx, dy in HEX_CORNERS]
            land = chain.colour if chain else tint(REGION_OF[state.code].colour, 0.45)
            pen.polygon(corners, fill=land, stroke=GREY, width=0.2)
            code = Style(9, "bold", text_on(land) if chain else MUTED, "centre")
            pen.text(Box.around(x, y - 4.2, 8, 3.4), state.code, code, "middle")
            if chain:
                pen.circle(x, y + 1.9, 4.1, fill=tint(chain.colour, 0.92))
                pen.picture(chain.emblem, Box.around(x, y + 1.9, 6.6))
        for side in borders():
            pen.line(*((x * _HEXAGON, y * _HEXAGON) for x, y in side), width=0.6)
