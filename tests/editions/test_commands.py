"""`referee edition`."""

import pytest
from typer.testing import CliRunner

from referee.cli import app
from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.tables.columns import schema_of
from referee.games import PACKAGES
from tests.editions.making import bitmap, folder_of, toml, with_mascot


def edition(*words):
    result = CliRunner().invoke(app, ["edition", *map(str, words)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.slow
@pytest.mark.parametrize("game", PACKAGES)
def test_a_new_edition_is_the_built_in_one_and_checks_clean(game, tmp_path):
    folder = tmp_path / "games" / "Ann’s"
    edition("new", game, folder)
    expected = load_content(game).model_dump() | {"name": "Ann’s"}
    assert load_content(game, folder).model_dump() == expected
    first, *tables = edition("check", folder).splitlines()
    assert first.endswith("can be played.")
    assert len(tables) == len(list(folder.glob("*.csv"))) == len(schema_of(game).tables)
    assert all(line.endswith(".csv (as built in)") for line in tables)


def test_a_row_deleted_from_a_new_edition_is_gone(tmp_path):
    edition("new", "takeover", tmp_path)
    cards = tmp_path / "cards.csv"
    cards.write_bytes(b"\n".join(cards.read_bytes().splitlines()[:-1]))
    (tmp_path / "track.csv").unlink()
    usual, ours = load_content("takeover"), load_content("takeover", tmp_path)
    assert (ours.cards, ours.track) == (usual.cards[:-1], usual.track)


def test_new_overwrites_nothing_and_leaves_nothing_when_refused(tmp_path):
    folder_of(tmp_path, {"cards.csv": "mine"})
    for game, folder, cause in [
        ("takeover", tmp_path, "not an empty folder"),
        ("takeover", tmp_path / "cards.csv", "not an empty folder"),
        ("takover", tmp_path / "new", "Did you mean “takeover”"),
    ]:
        with pytest.raises(FoodCourtError, match=cause):
            edition("new", game, folder)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_check_lists_the_problems(tmp_path):
    folder_of(tmp_path, {"edition.toml": toml("takeover"), "cards.csv": "number,amount\n1,0\n2,x"})
    with pytest.raises(FoodCourtError, match=r"has 2 problems:\n  cards.csv, row 2.*\n.*row 3"):
        edition("check", tmp_path)


def test_check_warns_of_text_that_will_not_fit_and_of_small_pictures(tmp_path):
    files = {"edition.toml": toml("takeover"), "cards.csv": f"number,title\n1,{'W' * 40}"}
    folder_of(tmp_path, files | with_mascot("tiny.png", bitmap(size=(40, 30))))
    _, _, warnings = edition("check", tmp_path).partition("2 warnings:\n")
    assert "W”, at mini size: " in warnings and "does not fit" in warnings
    assert "“tiny.png” is 40 × 30 pixels" in warnings
