"""The top of the board: the title, notes under magnets, and the ice tray's race to the target."""

from collections.abc import Iterator

from art.palette import BLUE, CREAM, GOLD, INK, WHITE, tint
from printables.drawing.geometry import Box
from printables.drawing.motifs import rays, ribbon
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.kits.leftovers.evening import Evening, chosen_house_rules, next_time
from printables.kits.leftovers.look import COLOUR, owner_marker
from referee.games.leftovers import GAME
from referee.games.leftovers.first_game import FRESH_ITEMS
from referee.games.leftovers.house_rules import TARGET
from referee.games.leftovers.tables import LEAST_SPEND
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN

_SEAM = 5.0
_BANK = 21.0


def draw_freezer(pen: Pen, box: Box, evening: Evening) -> None:
    rays(pen, box, COLOUR, 6)
    pen.rect(box, 6, stroke=INK, width=0.3 if pen.low_ink else 0.7)
    tray, top = box.inset(2, 1.8).cut_bottom(28.5, gap=1.2)
    left, right = top.columns(2, _SEAM)
    banks, left = left.cut_right(_BANK * evening.seats, gap=3)
    art, title = left.cut_left(top.height + 2, gap=1)
    pen.picture(GAME.picture, art.inset(0, -1))
    tagline, banner = title.cut_bottom(5, gap=0.6)
    ribbon(pen, banner, GAME.title, 38)
    pen.text(tagline, GAME.tagline, Style(12, "italic", align="centre"), "middle")
    for seat, note in enumerate(banks.columns(evening.seats, 1.5)):
        pen.rect(note, 1, fill=WHITE, stroke=INK, width=0.4)
        symbol, label = note.inset(1).cut_top(5.5)[0].cut_left(5.5, gap=1)
        owner_marker(pen, symbol, seat)
        pen.text(label, "Bank", Style(11, "display"), "middle")
    notes = list(_notes(evening))
    places = right.columns([1.5 if len(words) > 90 else 1 for _, words, _ in notes], 3)
    for at, ((head, words, magnet), place) in enumerate(zip(notes, places, strict=True)):
        _draw_note(pen, place.inset(0, 0.6), head, words, magnet, tilt=1 if at % 2 else -1)
    # Nobody should have to glue a second board for their second game.
    target = evening.rules.target
    _draw_tray(pen, tray, target, max(target, TARGET) if evening.rules.first_game else target)


def _notes(evening: Evening) -> Iterator[tuple[str, str, str]]:
    rules, content = evening.rules, evening.rules.content
    wins = f"{rules.target} active points, {PLACES_TO_WIN} places all yours, or the last army."
    yield "To win", wins, "symbols/star"
    rounded = "down, but at least one" if rules.round_down else "up"
    yield "Actions", f"One for every {FOODS_PER_ACTION} foods, rounded {rounded}.", "symbols/sword"
    but = ", but not from the top shelf" if rules.high_ground else ""
    guard = f"Wins ties. Adds {content.place_bonus} if attacked from another place{but}."
    yield "Defender", guard, "symbols/shield"
    spoils = f"{content.fresh_earnings} for fresh food, {content.rival_earnings} for a rival’s."
    yield "Earnings", f"{spoils} Then buy a quality!", "symbols/coin"
    if rules.first_game:
        words = f"{FRESH_ITEMS} fresh items in each place, and the butter.{next_time(rules)}"
        yield "First game", words, "common/pencil"
    if chosen := chosen_house_rules(rules):
        yield "House rules", f"{'. '.join(chosen)}.", "symbols/magnifier"


def _draw_note(pen: Pen, box: Box, head: str, words: str, magnet: str, tilt: float) -> None:
    with pen.turned(box, tilt) as paper:
        pen.rect(paper, 1, fill=tint(GOLD, 0.6) if tilt < 0 else CREAM, stroke=INK, width=0.4)
        above, below = paper.inset(2, 1).cut_top(6.5)
        art, title = above.cut_left(6.5, gap=1.5)
        pen.picture(magnet, art)
        pen.text(title, head, Style(15, "display"), "middle")
        pen.text(below, words, Style(11, leading=1.05), "middle")


def _draw_tray(pen: Pen, box: Box, target: int, end: int) -> None:
    """A cube is about a marker's width, so a long race counts in tens."""
    step = LEAST_SPEND * (1 if end <= TARGET else 2)
    scores = range(0, end + 1, step)
    pen.rect(box, 4, fill=tint(BLUE, 0.55), stroke=INK, width=0.3 if pen.low_ink else 0.6)
    label, rest = box.inset(1.2).cut_left(22)
    prize, cubes = rest.cut_right(22)
    title, how = label.inset(0.8, 1).cut_top(7)
    pen.text(title, "Ice tray", Style(15, "display", align="centre"), "middle")
    between = "" if step == LEAST_SPEND else f" For a {LEAST_SPEND}, stand between cubes."
    pen.text(how, f"Your active points.{between}", Style(10, align="centre", leading=1), "middle")
    pen.picture("common/trophy", prize.inset(1))
    across = -(-len(scores) // 4)
    cells = (
        cell
        for row in cubes.rows(2, 0.9)
        for side in row.columns(2, 2.4)
        for cell in side.columns(across, 0.8)
    )
    for score, cell in zip(scores, cells, strict=False):
        fill = GOLD if score in (target, end) else WHITE if score % 50 else tint(GOLD, 0.6)
        pen.rect(cell, 2.2, fill=fill, stroke=INK, width=0.2 if pen.low_ink else 0.3)
        pen.text(cell, str(score), Style(14, "display", align="centre"), "middle")
