"""What taps do to an edition on disk, and that the page can always be drawn."""

import re
from dataclasses import replace
from random import Random

import htpy as h
import pytest

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.editor import rows
from referee.dashboard.pages.editor.dialogs import open_dialog
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.report import problem_line
from referee.dashboard.pages.editor.typed import Typed
from referee.dashboard.parts.taps import Tap
from referee.editions import load_content
from referee.editions.library import Library
from referee.games import PACKAGES


def new_desk(folder, game):
    library = Library(folder)
    editor = Editor(library, library.copy(game))
    editor.read()
    return editor


def tap(editor, action="type", /, *args, **typed):
    place = (editor.name, editor.revision, editor.table, editor.row)
    texts = [Typed("", *place, name, text) for name, text in typed.items()]
    return editor.take(
        Tap(id="", action=action, args=list(args), fields={}, seen=editor.seen), texts
    )


def on_disk(editor):
    return load_content(editor.edition.game.id, editor.library.path(editor.name))


def test_a_new_restaurant_is_playable_at_once_and_its_cards_follow_it(tmp_path):
    editor, usual = new_desk(tmp_path, "lunch-rush"), load_content("lunch-rush")
    tap(editor, "add")
    tap(editor, id="Pizza", name="  Pizza   Crypt ")
    content = on_disk(editor)
    assert (content.restaurant["pizza"].short, content.restaurant["pizza"].suit) == (
        "Pizza Crypt",
        "",
    )
    model = usual.cards_of(usual.restaurants[-1].id)
    assert [card.name for card in content.cards_of("pizza")] == [card.name for card in model]
    tap(editor, "delete-row")
    assert on_disk(editor).cards == usual.cards
    tap(editor, "undo")
    assert on_disk(editor) == content and editor.title == "Pizza Crypt"


def test_an_id_typed_through_another_does_not_merge_their_cards(tmp_path):
    editor = new_desk(tmp_path, "lunch-rush")
    tap(editor, "show", "restaurants", 0)
    for text, why in (("ribs", "Another row is “ribs”"), ("", "cannot be empty")):
        tap(editor, id=text)
        assert why in editor.refused["id"]
    tap(editor, id="ribs-too")
    sizes = [len(on_disk(editor).cards_of(name)) for name in ("ribs", "ribs-too")]
    assert sizes == [len(load_content("lunch-rush").cards_of(n)) for n in ("ribs", "friedeys")]


def test_a_renamed_group_is_followed_everywhere(tmp_path):
    editor, usual = new_desk(tmp_path, "leftovers"), load_content("leftovers")
    tap(editor, "show", "groups", list(usual.group).index("dairy"))
    tap(editor, name="cheese")
    content = on_disk(editor)
    assert (content.butter_group, content.names_of["cheese"]) == ("cheese", usual.names_of["dairy"])


def test_armies_follow_a_quality_that_is_renamed_or_deleted(tmp_path):
    editor, usual = new_desk(tmp_path, "leftovers"), load_content("leftovers")
    at, recruit = next((n, row) for n, row in enumerate(usual.recruits) if "," in row.qualities)
    first, rest = recruit.qualities.split(", ", 1)
    tap(editor, "show", "qualities", list(usual.quality).index(first))
    tap(editor, name="singing")
    assert on_disk(editor).recruits[at].qualities == f"singing, {rest}"
    tap(editor, "delete-row")
    assert on_disk(editor).recruits[at].qualities == rest


def test_a_faulty_cell_is_kept_until_it_is_put_right(tmp_path):
    editor = new_desk(tmp_path, "takeover")
    tap(editor, "show", "cards", 0)
    tap(editor, amount="lots")
    again = Editor(Library(tmp_path), editor.name)
    again.read()
    assert again.edited.tables["cards"][0]["amount"] == "lots"
    assert "“lots” is not a whole number" in str(rows.table(editor))
    tap(editor, "step", "amount", 1)
    tap(editor, "step", "amount", -1)
    assert on_disk(editor).cards[0].amount == 1


def test_undo_takes_back_a_word_not_a_letter(tmp_path):
    editor, usual = new_desk(tmp_path, "takeover"), load_content("takeover").cards[0]
    tap(editor, "show", "cards", 0)
    for typed in ({"title": "O"}, {"title": "Ours"}, {"joke": "H"}, {"joke": "Ha"}):
        tap(editor, **typed)
    tap(editor, "undo")
    assert (on_disk(editor).cards[0].title, on_disk(editor).cards[0].joke) == ("Ours", usual.joke)
    tap(editor, "undo")
    assert on_disk(editor).cards[0] == usual and not editor.undoable


@pytest.mark.parametrize(
    "text", ["hot, sour", "a;b", "hot,", "", "WHITE", "W" * 40, "=A1", "\\1", "# x", "total", '"']
)
def test_a_name_that_is_corrected_leaves_no_trace_in_other_tables(text, tmp_path):
    editor = new_desk(tmp_path, "leftovers")
    usual = editor.edited.tables
    for table, key in (("qualities", "name"), ("groups", "name"), ("armies", "id")):
        for row in (0, len(usual[table]) - 1):
            tap(editor, "show", table, row)
            tap(editor, **{key: text})
            tap(editor, **{key: usual[table][row][key]})
            assert editor.edited.tables == usual and not editor.problems


def test_a_comma_that_is_already_in_the_other_tables_is_taken_out_again(tmp_path):
    editor = new_desk(tmp_path, "leftovers")
    usual, at = editor.edited, list(load_content("leftovers").quality).index("gritty")
    spread = {
        table: tuple({k: v.replace("gritty", "hot, sour") for k, v in row.items()} for row in rows)
        for table, rows in usual.tables.items()
        if table in ("qualities", "armies", "recruits")
    }
    editor.library.save(editor.name, replace(usual, tables=usual.tables | spread))
    tap(editor, "show", "qualities", at)
    assert len(editor.problems) > 2
    tap(editor, name="gritty")
    assert not editor.problems and on_disk(editor).recruits == load_content("leftovers").recruits


def test_a_row_is_not_lost_on_the_way_to_a_longer_word(tmp_path):
    editor = new_desk(tmp_path, "lunch-rush")
    tap(editor, "add")
    tap(editor, id="sum")
    assert "a total" in editor.refused["id"]
    tap(editor, id="sumo")
    assert len(on_disk(editor).cards_of("sumo")) == 14


def test_codes_and_names_may_be_typed_in_any_case(tmp_path):
    editor = new_desk(tmp_path, "takeover")
    tap(editor, "show", "chains", 0)
    tap(editor, region="oh")
    assert on_disk(editor).chains[0].region == "OH"
    editor = new_desk(tmp_path, "leftovers")
    tap(editor, "show", "armies", 0)
    tap(editor, extras="Gritty; WHITE")
    tap(editor, "show", "settings")
    tap(editor, butter_group="Meat")
    content = on_disk(editor)
    assert (content.armies[0].extras, content.butter_group) == ("gritty, white", "meat")


def test_a_row_offers_only_the_cells_that_it_can_use(tmp_path):
    editor = new_desk(tmp_path, "takeover")

    def offered():
        return re.findall('role="group" aria-label="([^"]*)"', str(rows.table(editor)))

    tap(
        editor,
        "show",
        "track",
        [row["kind"] for row in editor.edited.tables["track"]].index("plain"),
    )
    assert offered() == ["Kind", "Chain", "Picture"]
    tap(editor, "show", "track", 0)
    assert offered() == ["Kind", "Name", "Picture"]
    tap(editor, "set", "kind", "takeout")
    assert "Name" in offered()  # It still has one, which must be emptied.
    tap(editor, name="")
    assert offered() == ["Kind", "Picture"]


def test_names_stay_text(tmp_path):
    editor = new_desk(tmp_path, "takeover")
    tap(editor, "show", "chains", 0)
    tap(editor, name="<img src=x>\0", colour='red;background:url("x")')
    tap(editor, "set", "mascot", "../../files/backup")
    for row in (0, None):
        editor.show("chains", row)
        markup = str(rows.table(editor))
        assert "&lt;img src=x&gt;" in markup and "<img src=x" not in markup
        assert 'style="background:red' not in markup and "/assets/art/.." not in markup


@pytest.mark.slow
@pytest.mark.parametrize("game", PACKAGES)
def test_any_taps_leave_a_page_to_draw_and_can_all_be_undone(game, tmp_path):
    editor, rng = new_desk(tmp_path, game), Random(8)
    start, changed = editor.edited.files(), 0
    for _ in range(25):
        tap(editor, "show", rng.choice(editor.tables), rng.randrange(4))
        text = rng.choice(["", "0", "7", "-1", "x", "red", "# a", '"', "=A1", "W" * 40, "a, b"])
        action = rng.choice(["type"] * 3 + ["add", "copy-row", "delete-row", "move", "renumber"])
        try:
            tap(editor, action, rng.randrange(6), **{rng.choice(list(editor.columns)): text})
        except FoodCourtError as error:
            assert "has a row for every card" in str(error)
        faults = [problem_line(editor, fault) for fault in editor.problems]
        gallery = open_dialog(editor, ("picture", list(editor.columns)[-1]), print)
        assert "<button" in str(h.div[rows.table(editor), faults, gallery])
        changed += editor.edited.files() != start
    assert changed
    while editor.undoable:
        tap(editor, "undo")
    assert editor.edited.files() == start
