"""A kit's mark says what it was printed for, for ever."""

import pytest

from printables.company import mark
from printables.options import Options
from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.library import Library
from referee.editions.library.marks import Printed, read_mark
from referee.games import get_game

ORDER = {
    "leftovers": "secret-armies target even-shelves round-down kept-sixes halve-again high-ground",
    "lunch-rush": "decks jokers two-decks neutral-foils any-meal unfed-zero die-left",
    "takeover": "executive exact-home safe-ten quick-start risky-battles round-limit",
}
RESTAURANTS = Options(sides=("ribs", "loup"))
MARKS = [
    ("leftovers", Options(first_game=True), "V2-2AD-H1"),
    ("leftovers", Options(house_rules=(("target", 300), ("secret-armies", True))), "V2-A1B3"),
    ("lunch-rush", Options(players=5, house_rules=(("jokers", 4),)), "V2-5-B2"),
    (
        "takeover",
        Options(sides=("orange", "red", "purple"), house_rules=(("round-limit", 40),)),
        "V1-3ABC-F5",
    ),
]


@pytest.mark.parametrize("game", ORDER)
def test_the_letters_of_house_rules_never_change(game):
    rules = [rule.id for rule in get_game(game).house_rules if not rule.is_setting]
    lettered = [*ORDER[game].split(), "first-game"]
    assert rules[: len(lettered)] == lettered


@pytest.mark.parametrize(("game", "options", "printed"), MARKS)
def test_a_mark_reads_back_however_it_is_typed(tmp_path, game, options, printed):
    assert mark(get_game(game), load_content(game), options) == printed
    kit = read_mark(get_game(game), Library(tmp_path), f" {printed.lower().replace('-', ' – ')} ")
    assert kit.house_rules == dict(options.house_rules or {"first-game": True})


def test_older_tables_and_an_edition_are_found_by_what_they_hold(tmp_path):
    game, library = get_game("lunch-rush"), Library(tmp_path)
    assert read_mark(game, library, "V1") == Printed("Built-in / version 1", 0, (), {})
    name = library.copy(game.id)
    (tmp_path / name / "foils.csv").write_text("id,name\nmall-cop,Bouncer\n", "utf-8")
    printed = mark(game, library.content(game.id, name), RESTAURANTS)
    assert read_mark(game, library, printed) == (
        name,
        2,
        RESTAURANTS.sides,
        {"decks": "restaurants"},
    )
    library.delete(name)
    with pytest.raises(FoodCourtError, match="edited since"):
        read_mark(game, library, printed)


@pytest.mark.parametrize("typed", ["", "hello", "V2-2Z", "V2-Z1", "V2-A9", "V" * 10**6], ids=len)
def test_anything_else_is_refused_in_words(tmp_path, typed):
    with pytest.raises(FoodCourtError, match="not the mark"):
        read_mark(get_game("leftovers"), Library(tmp_path), typed)
