"""Adding, deleting and moving rows in the editor, with what belongs to them."""

import re
from threading import Event

import pytest

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.editor import rows
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.report import report
from referee.dashboard.parts.taps import Tap, Upload
from referee.editions import load_content
from referee.editions.library import Library
from referee.editions.library.summary import changes
from referee.games import get_game
from referee.games.lunch_rush.decks import restaurant_deck
from tests.dashboard.test_editor import new_desk, on_disk, tap
from tests.editions.making import bitmap, folder_of, svg, toml
from tests.tabs import Referee

SIDES = {"lunch-rush": "restaurants", "takeover": "chains", "leftovers": "armies"}


def desk_with(folder, game, files):
    folder_of(folder / "Ours", {"edition.toml": toml(game), **files})
    editor = Editor(Library(folder), "Ours")
    editor.read()
    return editor


def kinds(content):
    return [(square.kind, square.chain) for square in content.squares]


@pytest.mark.parametrize("game", SIDES)
def test_new_sides_are_playable_look_their_own_and_leave_nothing_behind(game, tmp_path):
    editor = new_desk(tmp_path, game)
    usual = editor.edited.tables
    tap(editor, "show", SIDES[game])
    for _ in range(3):
        assert tap(editor, "add").startswith(f"Added {editor.title}, with its ")
    sides = get_game(game).sides(on_disk(editor))
    for look in ("name", "colour", "picture" if game == "leftovers" else "symbol"):
        assert len({getattr(side, look) for side in sides}) == len(sides)
    for _ in range(3):
        tap(editor, "show", SIDES[game], len(usual[SIDES[game]]))
        tap(editor, "delete-row")
    assert editor.edited.tables == usual


def test_a_new_restaurant_has_a_whole_deck(tmp_path):
    editor = new_desk(tmp_path, "lunch-rush")
    assert tap(editor, "add").endswith("with its cards and foils.")
    content = on_disk(editor)
    old, new = (restaurant_deck(content, row.id).cards for row in content.restaurants[-2:])
    assert len(new) == 36 and [card.name for card in new] == [card.name for card in old]


def test_check_sums_up_a_new_deck_and_names_a_row_once(tmp_path):
    tab = Referee(tmp_path).open("page=editions").press("New edition of Lunch Rush", "Add a rest")
    assert "Cards: added 14 rows, from loup-2 food 1 to loup-2 joker" in tab.press("Check").text
    tab.reload("page=editions").press("New edition of Marauding").tap("show", "qualities", 0)
    text = " ".join(tab.tap("set", "cost", "60").text.split())
    assert "The Crumb Horde costs 125 points" in text and "Horde :" not in text


def test_check_says_first_that_no_game_ends(tmp_path):
    squares = [s for s in load_content("takeover").squares if s.kind not in ("home", "europe")]
    track = "number,kind,chain\n" + "".join(f"{s.number},bankrupt,\n" for s in squares)
    editor, done = desk_with(tmp_path, "takeover", {"track.csv": track}), Event()
    report(editor, done.set)
    assert done.wait(300)
    page = str(report(editor, done.set))
    assert page.index("A game may never end") < page.index("clears the built-in")


def test_a_suit_passes_from_a_deleted_restaurant_to_a_spare_or_a_new_one(tmp_path):
    editor = new_desk(tmp_path, "lunch-rush")
    tap(editor, "show", "restaurants", 0)
    tap(editor, "delete-row")
    (problem,) = editor.problems
    assert "Add a restaurant with that suit" in problem.message
    tap(editor, "add")
    assert on_disk(editor).restaurants[-1].suit == "clubs"
    tap(editor, "add")
    tap(editor, "show", "restaurants", 0)
    tap(editor, "delete-row")
    assert on_disk(editor).restaurants[-1].suit == "spades"


def test_a_new_chain_has_as_many_squares_as_any_other(tmp_path):
    editor = new_desk(tmp_path, "takeover")
    tap(editor, "add")
    content = on_disk(editor)
    theirs = [sorted(k for k, owner in kinds(content) if owner == each) for each in content.chain]
    assert len(theirs) == 6 and all(each == theirs[0] for each in theirs)


@pytest.mark.parametrize("row", range(5))
def test_the_board_stays_playable_as_chains_are_deleted(row, tmp_path):
    editor = new_desk(tmp_path, "takeover")
    for left in (4, 3, 2):
        tap(editor, "show", "chains", min(row, left))
        tap(editor, "delete-row")
        assert len(on_disk(editor).chains) == left


def test_a_deleted_group_takes_every_row_that_names_it(tmp_path):
    editor = new_desk(tmp_path, "leftovers")
    tap(editor, "show", "groups", 1)
    assert tap(editor, "delete-row").endswith("with its recruits, food names and portraits.")
    assert [problem.column for problem in editor.problems] == ["roll"]


def test_the_numbers_follow_a_square_that_is_deleted_moved_or_inserted(tmp_path):
    editor, usual = new_desk(tmp_path, "takeover"), kinds(load_content("takeover"))
    tap(editor, "show", "track", 4)
    tap(editor, "delete-row")
    (problem,) = editor.problems
    cure = "Add 1 square between Germany and Italy, or remove 1 between Spain and France."
    assert problem.message.endswith(cure)
    assert changes(editor.edition, "track") == ([], [], ["5"], [])
    assert "(changed)" not in str(rows.table(editor))
    tap(editor, "show", "track", 1)
    tap(editor, "copy-row")
    tap(editor, "move", 8)
    assert editor.title == "Square 9"
    assert kinds(on_disk(editor)) == [*usual[:4], *usual[5:9], usual[1], *usual[9:]]
    for _ in range(3):
        tap(editor, "undo")
    assert kinds(on_disk(editor)) == usual


def test_a_moved_card_or_recruit_is_one_change(tmp_path):
    editor = new_desk(tmp_path, "takeover")
    tap(editor, "show", "cards", 0)
    tap(editor, "move", 9)
    assert on_disk(editor).card[10].title == "Grand Opening"
    assert changes(editor.edition, "cards") == ([], [], [], ["1 to 10"])
    editor = new_desk(tmp_path, "leftovers")
    tap(editor, "show", "recruits", 5)
    tap(editor, "move", 0)
    assert changes(editor.edition, "recruits") == ([], [], [], ["dairy Bad Apple"])


def test_a_track_that_a_spreadsheet_sorted_keeps_its_order_on_the_board(tmp_path):
    usual = load_content("takeover")
    lines = [f"{s.number},{s.kind},{s.chain},{s.name}" for s in reversed(usual.squares)]
    files = {"track.csv": "\n".join(["number,kind,chain,name", *lines])}
    files["edition.toml"] = toml("takeover", 'replace = ["track"]')
    editor = desk_with(tmp_path, "takeover", files)
    tap(editor, "show", "track", 35)
    assert "Number them 1 to 40" in str(rows.table(editor))
    tap(editor, "move", 34)
    was = kinds(usual)
    assert kinds(on_disk(editor)) == [*was[:4], was[5], was[4], *was[6:]]


def test_adding_a_card_restores_one_that_the_deck_lacks(tmp_path):
    editor = new_desk(tmp_path, "lunch-rush")
    tap(editor, "show", "cards", 2)
    with pytest.raises(FoodCourtError, match="raise its copies"):
        tap(editor, "copy-row")
    tap(editor, "delete-row")
    tap(editor, "show", "cards", 1)
    tap(editor, "copy-row")
    assert on_disk(editor).cards == load_content("lunch-rush").cards


@pytest.mark.parametrize("files", [{}, {"logo.svg": svg("<script/>")}], ids=["missing", "refused"])
def test_a_good_picture_clears_the_error_from_every_row_that_had_it(files, tmp_path):
    files = files | {"cards.csv": "number,picture\n2,logo.svg\n3,logo.svg"}
    editor = desk_with(tmp_path / "editions", "takeover", files)
    first = editor.problems[0]
    assert first[1:] == ("cards.csv", 2, "picture", "cards", 1) and "logo.svg" in first.message
    tap(editor, "show", "cards", 1)
    (good := tmp_path / "good.png").write_bytes(bitmap())
    chosen = Tap(id="", action="add-picture", args=["picture"], fields={}, seen=editor.seen)
    editor.take(chosen.with_upload(Upload(good.name, good)))
    assert editor.problems == []
    assert [card.picture for card in on_disk(editor).cards[1:3]] == ["pictures/good.png"] * 2


def test_a_long_table_is_listed_a_page_at_a_time(tmp_path):
    foils = "".join(f"f{n},flip,Foil {n}\n" for n in range(430))
    editor = desk_with(tmp_path, "lunch-rush", {"foils.csv": f"id,effect,name\n{foils}"})
    tap(editor, "show", "foils")
    listed = []
    for page in range(3):
        tap(editor, "page", page)
        listed.append(re.findall(r'aria-label="Edit Foil (\d+)', str(rows.table(editor))))
    assert len(listed[1]) == 200
    assert [int(n) for page in listed for n in page] == list(range(430))
