import re
from collections import Counter
from itertools import combinations

import pytest

from printables.boards.tiles import tiling
from printables.kit import Job
from printables.kits.leftovers.board import PLACES, fridge_board, spaces
from printables.kits.leftovers.tokens import MARKER, TOKEN
from printables.options import PAPERS, Options
from referee.games.leftovers import fridge
from tests.games.leftovers.table import SetUp
from tests.printables.boards.joining import difference, joined, one_page
from tests.printables.kits.leftovers.printing import BUILT_IN, printed, text_of
from tests.printables.reading import holds, read

BOARD = fridge_board(BUILT_IN)


def test_ml5_every_place_has_twelve_numbered_spaces_that_hold_a_token():
    (page,) = read(printed("board-poster"))
    margin = (page.size.width - BOARD.size.width) / 2
    words = [(run.text, run.box.shifted(-margin, -margin)) for run in page.of("text")]
    assert set(PLACES) == set(fridge.place_names(4))
    for place, area in PLACES.items():
        assert place.capitalize() in [text for text, box in words if holds(area, box)]
        numbers = [[text for text, box in words if holds(space, box)] for space in spaces(place)]
        assert numbers == [[str(number)] for number in range(1, 13)]
        assert all(holds(area, space) and min(space.size) > TOKEN for space in spaces(place))
        assert not any(a.overlaps(b) for a, b in combinations(spaces(place), 2))


def test_ml29_the_ice_tray_counts_to_the_target():
    assert " ".join(map(str, range(0, 251, 5))) in text_of("board-poster")


@pytest.mark.parametrize("paper", PAPERS)
def test_four_sheets_join_into_the_board_and_no_seam_cuts_a_space(paper):
    job = Job(BUILT_IN, Options(paper=paper))
    tiles = tiling(BOARD, job.options).tiles
    assert len(tiles) == 4
    assert all(any(holds(t, space) for t in tiles) for place in PLACES for space in spaces(place))
    assert difference(joined(BOARD, job), one_page(BOARD, job)) == 0


def test_there_are_tokens_to_set_up_the_fullest_fridge_and_any_four_presets():
    text = text_of("tokens")
    tokens = Counter(re.findall(r"(Fresh|Scrapable|Gapable|Inedible) (\w+)", text))
    full = SetUp(4, BUILT_IN)
    full.roll(1, 1, 2, 2, 3, 3, 4, 4, *[6] * 6)
    assert text.count("Unexplored") + tokens["Fresh", "Butter"] >= len(full.state.foods) == 45
    for armies in combinations(BUILT_IN.army, 4):
        table = SetUp(4, BUILT_IN).stock()
        for seat, army in enumerate(armies):
            table.play("preset", seat, army)
        foods = [food for food in table.state.foods if food.owner >= 0]
        assert Counter((fridge.stage(f).title(), f.group.title()) for f in foods) <= tokens


def test_no_token_is_of_a_class_that_its_group_cannot_be():
    text = text_of("tokens")
    for group in BUILT_IN.groups:
        assert (f"Scrapable {group.name.title()}" in text) == (group.cost < 20)


def test_the_pieces_measure_true_and_the_first_page_counts_them():
    pdf = printed("tokens")
    cuts = [mark.box.size for page in read(pdf) for mark in page.of("stroke")]
    sides = Counter((round(width, 1), round(height, 1)) for width, height in cuts)
    counted = f"{sides[TOKEN, TOKEN]} foods, {sides[MARKER, MARKER]} markers"
    assert counted in text_of("contents", "tokens")
