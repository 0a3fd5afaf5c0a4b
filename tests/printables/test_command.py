"""The `printables` command, and its page in the manual."""

import re
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from typer.main import get_command

from printables.cli import app, main, printables
from printables.kits import PACKAGES
from tests.printables.checks import faults
from tests.printables.reading import page_texts, read

MANUAL = Path(__file__).parents[2] / "docs" / "printing.md"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Gives whether the command succeeded, and what it said."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["printables", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        said, code = capsys.readouterr(), ended.value.code
        return (False, said.err + str(code)) if code else (True, said.out)

    return run


def write_edition(folder, name, flavour):
    folder.mkdir()
    (folder / "edition.toml").write_text('format = 1\ngame = "lunch-rush"\n')
    table = f"restaurant,kind,value,name,flavour\nribs,food,1,{name},{flavour}\n"
    (folder / "cards.csv").write_text(table, "utf-8")


def test_the_options_reach_the_file(run, tmp_path):
    line = "lunch-rush --out a/b --paper Letter --card-size mini --backs none --parts foils"
    assert run(line) == (
        True,
        f"{Path('a/b/lunch-rush.pdf')}: 1 sheet, 0.1 MB\n  9 pieces to cut out.\n",
    )
    (sheet,) = read((tmp_path / "a/b/lunch-rush.pdf").read_bytes())
    assert sheet.size == pytest.approx((215.9, 279.4), abs=0.01)
    assert [round(max(card.box.size), 1) for card in sheet.cards] == [63.5] * 9


def test_the_table_reaches_the_file_and_the_work_is_counted(run, tmp_path):
    rules = "--house-rule neutral-foils --house-rule jokers=3 --house-rule die-left=False"
    _, said = run(f"lunch-rush --out . --players 3 {rules}")
    assert "67 pieces to cut out. Score pad: 1 copy, enough for one game." in said
    contents = page_texts((tmp_path / "lunch-rush.pdf").read_bytes())[0]
    assert "For three players" in contents
    assert (
        "House rules: Jokers in a classic deck: 3; Neutral foils in the classic deck." in contents
    )


def test_listed_cards_can_be_reprinted_together_each_with_its_own_back(run, tmp_path):
    _, listing = run("lunch-rush --list")
    assert re.search(r"ribs-food-5 +Tentacle Ribs", listing)
    assert run("lunch-rush --out . --cards ribs-food-5,ribs-food-5,classic-a-spades")[0]
    front, back = page_texts((tmp_path / "lunch-rush.pdf").read_bytes())
    assert (front.count("Tentacle Ribs"), front.count("Eldritch Pickle")) == (2, 1)
    assert (back.count("Agony"), back.count("Food Court")) == (2, 1)


def test_an_editions_words_are_printed_as_typed(run, tmp_path):
    write_edition(tmp_path / "mine", "Zoë Ольга 李明", "<b>&amp; (\\) $5$")
    assert run("lunch-rush --out . --edition mine --cards ribs-food-1")[0]
    pdf = (tmp_path / "lunch-rush.pdf").read_bytes()
    assert "Zoë Ольга 李明" in page_texts(pdf)[0]
    assert "<b>&amp; (\\) $5$" in page_texts(pdf)[0]
    assert faults(pdf) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lunchrush --out kit", "Did you mean “lunch-rush”?"),
        ("lunch-rush", "--out DIR"),
        ("lunch-rush --out kit/lunch-rush.pdf", "is a file"),
        ("lunch-rush --out kit/lunch-rush.pdf/in --parts foils", "lunch-rush.pdf"),
        ("lunch-rush --out kit --paper a3", "a3"),
        ("lunch-rush --out kit --offset-x 9", "at most 5 mm"),
        ("lunch-rush --out kit --offset-y nan", "not nan"),
        ("lunch-rush --out kit --card-thickness 0", "mm thick"),
        ("lunch-rush --out kit --card-thickness 2", "does not fit A4"),
        ("lunch-rush --out kit --players 7", "2 to 6 players, not 7"),
        ("lunch-rush --out kit --players 0", "2 to 6 players, not 0"),
        ("lunch-rush --out kit --players 5 --sides ribs", "4"),
        ("lunch-rush --out kit --players 2 --sides ribs,loup,chickin", "3 sides for 2 players"),
        ("lunch-rush --out kit --sides ribs,ribs", "“ribs” is named twice"),
        ("lunch-rush --out kit --sides lop", "Did you mean “loup”?"),
        ("lunch-rush --out kit --sides ribs --house-rule decks=classic", "Leave the sides out"),
        ("lunch-rush --out kit --house-rule joker=3", "Did you mean “jokers”?"),
        ("lunch-rush --out kit --house-rule jokers=9", "one of 2, 3, 4; not “9”"),
        ("lunch-rush --out kit --parts ribbs", "Did you mean “ribs”?"),
        ("lunch-rush --out kit --cards ribs-food-9", "no card “ribs-food-9”"),
        ("lunch-rush --out kit --format board-images", "needs a board"),
        ("lunch-rush --out kit --edition nowhere", "nowhere"),
        ("takeover --out kit --edition pizza", "is for Lunch Rush"),
        ("all --out kit --edition pizza", "one game"),
        ("all --out kit --parts inventory", "Lunch Rush has no part “inventory”"),
        ("lunch-rush --out kit --edition pizza --parts foils,ribs", "The card “Slice”"),
    ],
)
def test_bad_input_is_named_and_leaves_the_folder_as_it_was(run, tmp_path, line, cause):
    write_edition(tmp_path / "pizza", "Slice", "One 🍕")
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/lunch-rush.pdf").write_bytes(b"last week's")
    succeeded, said = run(line)
    assert not succeeded
    assert cause in said
    assert [path.read_bytes() for path in (tmp_path / "kit").iterdir()] == [b"last week's"]


def test_a_write_that_fails_leaves_no_part_of_a_file(run, tmp_path):
    (tmp_path / "lunch-rush.pdf").mkdir()
    succeeded, said = run("lunch-rush --out . --parts calibration")
    assert not succeeded
    assert "lunch-rush.pdf cannot be written" in said
    assert [path.name for path in tmp_path.iterdir()] == ["lunch-rush.pdf"]


def test_the_manual_gives_every_option_with_its_values_and_default():
    rows = re.findall(r"^\| `(--[a-z-]+)[^`]*` \|(.*?)\|(.*)\|$", MANUAL.read_text("utf-8"), re.M)
    options = {p.opts[0]: p for p in get_command(app).params if p.opts[0].startswith("--")}
    assert [name for name, _, _ in rows] == list(options)
    for name, default, meaning in rows:
        option = options[name]
        unset = option.default is None or option.default is False or option.default == ""
        assert default.strip(" `") == ("" if unset else str(option.default))
        if get_origin(kind := get_type_hints(printables)[option.name]) is Literal:
            assert tuple(re.findall(r"`([a-z0-9-]+)`", meaning)) == get_args(kind)


@pytest.mark.parametrize("game_id", PACKAGES)
def test_the_manual_names_every_part(run, game_id):
    listing = run(f"{game_id} --list")[1]
    listing = re.split(": cards|: sides", listing)[0]
    ids = re.findall(r"^  (\S+)", listing, re.M)
    row = re.search(rf"^\| `{game_id}` \|(.*)", MANUAL.read_text("utf-8"), re.M)[1]
    shared = r"^(contents|first-game|rulebook|calibration)$|-(box|poster)$"
    own = [i for i in ids if not re.search(shared, i)]
    assert re.findall(r"`([a-z-]+)`", row) == own


def test_a_language_names_the_file_and_leaves_the_report_in_english(run, tmp_path):
    succeeded, said = run("lunch-rush --out . --language de --parts contents,foils")
    assert succeeded and "lunch-rush-de.pdf: 2 sheets" in said and "9 pieces to cut out" in said
    assert "Vor dem Drucken" in page_texts((tmp_path / "lunch-rush-de.pdf").read_bytes())[0]
    succeeded, said = run("lunch-rush --out . --language klingon")
    assert not succeeded and "There is no language “klingon”. Choose from: en, de, es." in said
