from functools import cache
from math import dist

import pytest

from art.palette import channels
from printables.boards.tiles import tiling
from printables.drawing.geometry import POINT, Box
from printables.drawing.pen import Pen
from printables.formats import make
from printables.kit import Job
from printables.kits.takeover import KIT
from printables.kits.takeover.board import Grid, takeover_board
from printables.kits.takeover.middle import MAP_CORNER
from printables.kits.takeover.pieces import PAWN, TOKEN
from printables.kits.takeover.signs import SIGNS
from printables.kits.takeover.us_map import HEXAGON, hexagon, token_place
from printables.options import PAPERS, Options
from printables.parts import Page
from printables.pdf import new_pen
from referee.games.takeover.layout import SQUARES, ring, square_label
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.states import STATES
from tests.games.takeover.table import CONTENT, track_of
from tests.printables.boards.joining import difference, joined, lines_of_text, one_page
from tests.printables.checks import faults
from tests.printables.reading import page_texts

BOARD = takeover_board(CONTENT)


@cache
def words_on_the_board():
    return lines_of_text(Page(BOARD.size, BOARD.draw), Job(CONTENT))


def within(box, found):
    return [thing for thing, place in found if box.overlaps(Box.around(*place.centre, 0.1))]


def pictures_on(printed, job):
    found = []

    class Noting(Pen):
        def picture(self, name, box):
            left, top = self.canvas.absolutePosition(box.x / POINT, -box.y / POINT)
            found.append((name, box._replace(x=left * POINT, y=printed.size.height - top * POINT)))

    with new_pen(job, Noting) as pen:
        pen.start_page(printed.size)
        printed.draw(pen)
    return found


def walk(grid):
    """The squares' places, clockwise from the top left, found without the referee's ring."""
    across, down = len(grid.xs) - 2, len(grid.ys) - 2
    column = row = 0
    for right, lower, steps in ((1, 0, across), (0, 1, down), (-1, 0, across), (0, -1, down)):
        for _ in range(steps):
            yield Box.enclosing([(grid.xs[column + n], grid.ys[row + n]) for n in (0, 1)])
            column, row = column + right, row + lower


@pytest.mark.parametrize(
    "content", [CONTENT, track_of(4, 4), track_of(6, 13), track_of(13, 9)], ids=range(4)
)
def test_ft24_the_printed_track_is_the_referees_square_for_square(content):
    printed, job = takeover_board(content), Job(content)
    words = lines_of_text(Page(printed.size, printed.draw), job)
    pictures, pixels = pictures_on(printed, job), one_page(printed, job)
    for square, box in zip(content.squares, walk(Grid.of(ring(content))), strict=True):
        chain = content.chain.get(square.chain)
        name = [chain.name] if square.kind == "home" else []
        said = [*map(str, (square_label(square), *name, SQUARES[square.kind].rule, square.number))]
        assert " ".join(within(box, words)) == " ".join(said)
        picture = square.picture or SQUARES[square.kind].picture or chain.mascot
        assert within(box, pictures) == [picture, *([chain.emblem] if chain else [])]
        patch = pixels.crop([round(4 * edge) for edge in (box.x, box.y, box.right, box.bottom)])
        counts = {colour: n for n, colour in patch.getcolors(10**6)}
        shown = [c for c in content.chains if counts.get(channels(c.colour), 0) > 800]
        assert shown == ([chain] if chain else [])
        assert min(box.size) > PAWN.width


def test_ft24_every_state_is_named_and_a_token_fits_in_it_without_hiding_the_name():
    middle = Grid.of(ring(CONTENT)).middle
    x, y = middle.x + MAP_CORNER[0], middle.y + MAP_CORNER[1]
    places = dict(words_on_the_board())
    for state in STATES.values():
        token, name = token_place(state), places[str(state.name)].shifted(-x, -y)
        assert token.size == (TOKEN, TOKEN)
        assert not token.overlaps(name)
        corners = hexagon(state)
        for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
            for px, py in (*token.corners, *name.corners):
                assert (bx - ax) * (py - ay) - (by - ay) * (px - ax) > 0, state.name


def test_ft28_each_region_has_its_colour_and_a_sign_that_points_to_it_with_its_benefit():
    middle, pixels = Grid.of(ring(CONTENT)).middle, one_page(BOARD, Job(CONTENT))
    for region in REGIONS:
        sign, (x, y) = SIGNS[region.id]
        said = " ".join(within(sign.shifted(middle.x, middle.y), words_on_the_board()))
        assert said.startswith(f"{region.name} {region.benefit} Executive rules")
        spot = ((x - MAP_CORNER[0]) / HEXAGON, (y - MAP_CORNER[1]) / HEXAGON)
        assert min(STATES.values(), key=lambda state: dist(state[2:], spot)).code in region.states
        for state in map(STATES.get, region.states):
            x = middle.x + MAP_CORNER[0] + state.x * HEXAGON - 13
            y = middle.y + MAP_CORNER[1] + state.y * HEXAGON + 4
            assert pixels.getpixel((4 * x, 4 * y)) == channels(region.colour)


@pytest.mark.parametrize(("paper", "low_ink"), [("a4", False), ("letter", False), ("a4", True)])
def test_the_four_tiles_rendered_and_joined_match_the_one_page_board(paper, low_ink):
    job = Job(CONTENT, Options(paper=paper, low_ink=low_ink))
    assert len(tiling(BOARD, job.options).tiles) == 4
    assert difference(joined(BOARD, job), one_page(BOARD, job)) == 0


@pytest.mark.parametrize(
    "sides", [None, (4, 4), (7, 11), (11, 4), (4, 7), (13, 9), (15, 11), (19, 19), (34, 4), (4, 34)]
)
def test_on_any_track_and_paper_no_seam_crosses_a_square_a_word_or_a_tokens_place(sides):
    content = track_of(*sides) if sides else CONTENT
    printed, grid = takeover_board(content), Grid.of(ring(content))
    x, y = grid.middle.x + MAP_CORNER[0], grid.middle.y + MAP_CORNER[1]
    words = lines_of_text(Page(printed.size, printed.draw), Job(content))
    assert {str(state.name) for state in STATES.values()} <= {text for text, _ in words}
    things = [
        *((text, box.inset(-1)) for text, box in words),
        *((s.code, token_place(s).shifted(x, y).inset(-1)) for s in STATES.values()),
        *(("a square", box.inset(0.01)) for box in walk(grid)),
    ]
    for paper in PAPERS:
        tiles = tiling(printed, Options(paper=paper)).tiles
        assert [what for what, box in things if sum(map(box.overlaps, tiles)) != 1] == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("sides", "sheets"),
    [((13, 8), 4), ((13, 9), 4), ((15, 11), 6), ((17, 13), 12)],
    ids=["six chains", "six, longer", "seven", "eight"],
)
def test_more_chains_take_few_more_sheets_and_a_pawn_fits_every_square(paper, sides, sheets):
    content = track_of(*sides)
    pdf = make(KIT, Job(content, Options(paper=paper, parts=("board",))), "pdf")
    assert sum("Board, sheet" in text for text in page_texts(pdf)) == sheets
    assert faults(pdf) == []
    assert min(min(box.size) for box in walk(Grid.of(ring(content)))) > PAWN.width + 4
