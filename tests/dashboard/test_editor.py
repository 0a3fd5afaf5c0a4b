"""What taps do to an edition on disk, and that the page can always be drawn."""

import json
from random import Random

import htpy as h
import pytest

from referee.core.errors import FoodCourtError
from referee.dashboard.pages.editor import rows
from referee.dashboard.pages.editor.dialogs import open_dialog
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.report import problem_line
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
    cells = json.dumps([[editor.address(name), text] for name, text in typed.items()])
    return editor.take(
        Tap(id="", action=action, args=list(args), fields={"typed": cells}, seen=editor.seen)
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
    assert on_disk(editor).cards[0] == usual and not editor.steps


def test_a_change_on_another_device_is_neither_overwritten_nor_undone(tmp_path):
    mine = new_desk(tmp_path, "takeover")
    tap(mine, "show", "cards", 1)
    tap(mine, title="Mine")
    theirs = Editor(mine.library, mine.name)
    theirs.read()
    tap(theirs, "show", "cards", 0)
    tap(theirs, "delete-row")
    before = on_disk(theirs)
    with pytest.raises(FoodCourtError, match="changed elsewhere"):
        tap(mine, title="Meant for card 2")
    tap(mine, "undo")
    assert on_disk(mine) == before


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
    while editor.steps:
        tap(editor, "undo")
    assert editor.edited.files() == start
