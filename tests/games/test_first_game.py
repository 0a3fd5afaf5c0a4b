"""The referee and its bots follow the sheet that teaches a first game."""

from random import Random
from statistics import median

import pytest

from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.editions import load_content
from referee.games import PACKAGES, get_game, lab_hints
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH
from referee.lab.playout import play_out
from tests.matches import steps
from tests.server import new_match


def simulated(game_id, games, players=2, bot="sensible"):
    for seed in range(games):
        rng, rules = Random(seed), {"first-game": True}
        setup = lab_hints(game_id).setup(players, (), load_content(game_id), rules, rng)
        yield play_out(get_game(game_id), setup, [bot] * players, rng).state


@pytest.mark.parametrize("game_id", PACKAGES)
def test_it_brings_its_house_rules_and_its_sheet_teaches_real_rules(game_id):
    book, settings = (
        get_game(game_id).rulebook,
        new_match(game_id, first_game=True).setup.house_rules,
    )
    assert book.first_game.house_rules.items() <= settings.items()
    assert {rule for passage in book.first_game.sheet for rule in passage.rules} <= set(book.rules)


def test_a_house_rule_that_is_named_outweighs_the_first_games():
    assert new_match("leftovers", first_game=True, target=150).state.rules.target == 150


def test_leftovers_asks_only_for_shelves_and_comes_ready():
    game = steps(new_match("leftovers", first_game=True))
    match = next(step for step in game if step.prompt.kind != "shelf")
    fresh = [food.place for food in match.state.foods if food.owner == FRESH]
    assert [fresh.count(place) for place in range(5)] == [3, 3, 3, 1, 3]
    assert ([p.side for p in match.state.players], match.prompt.kind) == (
        ["dairy", "meat"],
        "action",
    )


@pytest.mark.parametrize("seed", range(4))
def test_leftovers_offers_no_shuffle_splash_very_or_free_quality(seed):
    start = new_match("leftovers", ("Ann", "Bo", "Cy", "Di"), first_game=True)
    quality = start.setup.content.quality
    for step, _ in zip(steps(start, seed, "random"), range(300), strict=False):
        moves = step.prompt.moves if step.prompt else ()
        assert {move.kind for move in moves} <= {"die", "explore", "attack", "buy", "end"}
        assert not any(quality[move.args[1]].splash for move in moves if move.kind == "buy")
        assert not any(food.strength.splash or food.safe_quality for food in step.state.foods)


def test_leftovers_refuses_them_too():
    match = next(s for s in steps(new_match("leftovers", first_game=True)) if s.state.round)
    match = match.play(Move("fix-bank", (match.state.turn, 100)))
    food = fridge.foods_of(match.state, match.state.turn)[0]
    for move in (("shuffle", food.place), ("very", food.qualities[0]), ("buy", "bloated")):
        with pytest.raises(IllegalMoveError, match="first game"):
            match.play(Move(move[0], (food.id, move[1])))


@pytest.mark.slow
def test_leftovers_lasts_five_to_eight_rounds_and_rivals_meet():
    games = list(simulated("leftovers", 60))
    assert 5 <= median(state.round for state in games) <= 8
    assert sum(state.rival_captures > 0 for state in games) >= 0.7 * len(games)


def test_a_dealt_lunch_ends_with_its_eighth_customer():
    for state in simulated("lunch-rush", 10):
        assert (len(state.visits), state.outcome.ending) == (8, "last customer")


def test_the_scorekeeper_calls_the_eighth_customer_the_last():
    match = new_match("lunch-rush", first_game=True).play(Move("first", (0,)))
    for _ in range(7):
        match = match.play(Move("walked-out"))
    assert match.prompt.text == "Bo, roll the last customer’s hunger."
    match = match.play(Move("roll"), Move("die", (3,)), Move("served", (1,)), Move("no-food"))
    match = match.play(Move("end"))
    assert (match.outcome.ending, match.state.scores) == ("last customer", (0, 0))
