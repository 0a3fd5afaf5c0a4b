from functools import cache
from itertools import combinations

import pytest

from printables.boards.tiles import tiling
from printables.drawing.geometry import Box
from printables.kits.leftovers.board import fridge_board
from printables.kits.leftovers.food_face import CARD
from printables.kits.leftovers.layout import places, slots
from printables.kits.leftovers.tonight import Tonight
from printables.options import PAPERS
from printables.parts import Page
from printables.pdf import page_pdf
from referee.games.leftovers import GAME, fridge
from tests.games.leftovers.table import Table
from tests.printables.boards.joining import difference, joined, lines_of_text, one_page
from tests.printables.checks import faults
from tests.printables.kits.leftovers.printing import job_for, printed, text_of
from tests.printables.reading import holds, page_texts, read

EVERY_RULE = (
    *((rule.id, True) for rule in GAME.house_rules if rule.id != "target"),
    ("target", 500),
)


def every_slot(seats):
    return [slot for place in places(seats).items() for slot in slots(*place)]


@cache
def reference_and_board(*rules):
    return page_texts(printed("reference", "board-poster", players=2, house_rules=rules))


@pytest.mark.parametrize("seats", GAME.seats)
def test_ml5_each_of_tonights_places_has_numbered_slots_that_hold_a_card(seats):
    (page,) = read(printed("board-poster", players=seats))
    margin = (page.size.width - fridge_board(Tonight.of(job_for(players=seats))).size.width) / 2
    words = [(run.text, run.box.shifted(-margin, -margin)) for run in page.of("text")]
    assert tuple(places(seats)) == fridge.place_names(seats)
    assert [len(slots(*place)) for place in places(seats).items()] == [12] * seats + [6, 1, 6]
    for place, area in places(seats).items():
        assert place.capitalize() in [text for text, box in words if holds(area, box)]
        for number, slot in enumerate(slots(place, area), 1):
            assert [text for text, box in words if slot.overlaps(box)] == [str(number)]
            # Once in the slot, and once where the card does not hide it.
            near = [text for text, box in words if holds(slot.inset(0, -9), box)]
            assert near.count(str(number)) == 2
            assert holds(area, slot) and holds(slot, Box.around(*slot.centre, *CARD), slack=-0.1)
    assert not any(a.overlaps(b) for a, b in combinations(every_slot(seats), 2))


def test_ml5_the_board_says_where_cards_go_when_a_place_runs_out_of_slots():
    board = reference_and_board()[1]
    assert board.count("7 to 12 go beside the board, in order") == 2
    assert "Every place holds 12" in board and "further cards beside the board, in order" in board


def test_no_food_is_pictured_on_the_board(monkeypatch):
    drawn, job = set(), job_for(players=4)
    monkeypatch.setattr("printables.drawing.pen.Pen.picture", lambda _, name, box: drawn.add(name))
    board = fridge_board(Tonight.of(job))
    page_pdf(Page(board.size, board.draw), job)
    assert {name for name in drawn if not name.startswith("symbols/")} == {GAME.picture}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("seats", "sheets"), [(2, 4), (3, 6), (4, 6)])
def test_no_seam_cuts_a_slot_or_a_word(paper, seats, sheets):
    job = job_for(paper=paper, players=seats, house_rules=EVERY_RULE if seats != 3 else ())
    board = fridge_board(Tonight.of(job))
    tiles = tiling(board, job.options).tiles
    spaces = [("a slot", slot) for slot in every_slot(seats)]
    assert len(tiles) == sheets
    for what, box in (*spaces, *lines_of_text(Page(board.size, board.draw), job)):
        assert sum(tile.overlaps(box.inset(-1)) for tile in tiles) == 1, what


def test_the_sheets_join_into_the_board():
    job = job_for(players=2)
    board = fridge_board(Tonight.of(job))
    assert difference(joined(board, job), one_page(board, job)) == 0


@pytest.mark.parametrize(("target", "step"), [(150, 5), (250, 5), (350, 10)])
def test_ml29_the_ice_tray_counts_to_the_chosen_target(target, step):
    reference, board = reference_and_board(("target", target))
    assert f"{' '.join(map(str, range(0, target + 1, step)))} Bank" in board
    assert f"{target} active points" in board and f"{target} active points" in reference


@pytest.mark.parametrize("paper", PAPERS)
def test_a_first_games_board_agrees_with_it_and_serves_for_the_next(paper):
    board = text_of("board-poster", first_game=True, paper=paper)
    assert "200 active points" in board and "3 fresh items in each place" in board
    assert f"{' '.join(map(str, range(0, 251, 5)))} Bank" in board
    assert "play to 250" in board and "house rules" not in board.lower()


@pytest.mark.parametrize(
    ("rule", "on_the_board", "in_the_reference", "gone"),
    [
        ("secret-armies", "Secret armies", "Rivals must explore it again", ""),
        ("even-shelves", "as on the top shelf", "every shelf alike", "Stock each shelf"),
        ("round-down", "rounded down", "rounded down, but at least one", "rounded up"),
        ("kept-sixes", "keeps its sixes", "keeps each six", "rolls its sixes again"),
        ("halve-again", "halves again", "halved once more", "Its later attacks are halved"),
        ("high-ground", "Meets no place bonus", "unless that is the top shelf", ""),
    ],
)
def test_the_board_and_the_reference_follow_a_house_rule(
    rule, on_the_board, in_the_reference, gone
):
    usual, changed = reference_and_board(), reference_and_board((rule, True))
    for words, before, after in zip((in_the_reference, on_the_board), usual, changed, strict=True):
        assert words in after and words not in before
    assert not gone or (gone in usual[0] and gone not in " ".join(changed))


@pytest.mark.parametrize("paper", PAPERS)
def test_with_every_house_rule_the_reference_is_still_one_page(paper):
    assert len(page_texts(printed("reference", paper=paper, house_rules=EVERY_RULE))) == 1
    assert faults(printed("card-guide", "board", paper=paper, house_rules=EVERY_RULE)) == []


def test_a_game_in_progress_brings_its_own_shelves_and_house_rules():
    text = text_of("board-poster", view=Table("bread", "bread", target=200).state)
    assert "200 active points" in text and "Second shelf" not in text
