"""However a game is drawn out, a move costs no more memory or work than the first ones did."""

import gc
import sys
import tracemalloc
from collections import deque
from itertools import chain, cycle, islice
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.dice import die
from referee.core.match import Match
from referee.core.moves import Move
from referee.editions import load_content
from referee.games import get_game
from tests.games.leftovers import table as leftovers

MOVES = 500


def begun(game_id, players=2, **house_rules):
    game = get_game(game_id)
    names = ["Ann", "Bo", "Cy", "Di"][:players]
    return Match.begin(game, game.setup(names, load_content(game_id), house_rules))


def playing(match, moves):
    for move in moves:
        yield (match := match.play(move))


def customers():
    served = [Move("served", (0,)), die(3), Move("serve", (3,)), Move("joker"), die(4)]
    moves = chain([Move("first", (0,))], cycle([*served, Move("walked-out")]))
    return playing(begun("lunch-rush"), moves)


def steals_from_a_deck_that_is_topped_up():
    match, rng = begun("lunch-rush", 4, level="full").play(Move("first", (0,))), Random(0)
    top_up = Move("fix-cards", (0, 50)), *(Move("fix-unseen", (0, card, 8)) for card in (0, 7))
    while True:
        steals = [move for move in match.prompt.moves if move.kind in ("steal", "joker")]
        move = steals[0] if steals else draw(match.prompt, rng)
        # Only steals and jokers can be put back, so the bids are too, by hand.
        if match.prompt.kind == "hunger":
            state = match.state._replace(unseen=match.state.rules.decks)
            match = Match(match.game, match.setup, state, previous=match)
        yield (match := match.play(*top_up, move))


def ties_for_a_shelf():
    # Cy is told apart at once, and the other two never are.
    return playing(begun("leftovers", 3), map(die, chain([1, 1, 1, 1, 6, 6], cycle([2, 5]))))


def foods_added_and_removed():
    table = leftovers.Table("bread", "bread")
    match, first = table.match, max(food.id for food in table.state.foods) + 1
    for food in range(first, 10**6):
        add, remove = Move("fix-add", (leftovers.CRISPER,)), Move("fix-remove", (food, "now"))
        for move in (add, Move("fix-group", (food, "meat")), remove):
            yield (match := match.play(move))


def sixes_for_fresh_food():
    table = leftovers.Table("meat", "bread", kept_sixes=True)
    table.attack("A1", table.fresh(leftovers.TOP, "meat"))
    return playing(table.match, cycle([die(6)]))


def attacks_without_a_rest():
    table = leftovers.Table("meat", "bread", halve_again=True)
    target = table.fresh(leftovers.TOP, "meat")
    match, attack = table.match, table.move("attack", "A1", target)
    while True:
        moves = [Move("fix-actions", (1,)), attack] if match.prompt.kind == "action" else [die(5)]
        yield (match := match.play(*moves))


def spying_and_shuffling():
    table = leftovers.Table("meat", "bread", secret_armies=True)
    table.clear(leftovers.BOTTOM)
    spy = [table.move("explore", "B1"), die(1), Move("end")]
    hide = [table.move("shuffle", "B1", leftovers.BOTTOM), Move("end")]
    return playing(table.match, cycle(spy + hide))


def ties_to_start():
    return playing(begun("takeover"), cycle([die(3)]))


def laps_without_a_winner():
    match, rng = begun("takeover", 4), Random(0)
    while True:
        full = [seat for seat, player in enumerate(match.standings) if player.score > 6]
        move = Move("fix-count", (full[0], 0)) if full else draw(match.prompt, rng)
        yield (match := match.play(move))


each_long_game = pytest.mark.parametrize(
    "game",
    [
        customers,
        steals_from_a_deck_that_is_topped_up,
        ties_for_a_shelf,
        foods_added_and_removed,
        sixes_for_fresh_food,
        attacks_without_a_rest,
        spying_and_shuffling,
        ties_to_start,
        laps_without_a_winner,
    ],
)


def after(matches, moves):
    return deque(islice(matches, moves), maxlen=1)[0]


@pytest.mark.slow
@each_long_game
def test_memory_grows_in_step_with_the_moves(game):
    matches = game()
    after(matches, 20)
    gc.collect()  # Or Python would reuse spare tuples, unseen by tracemalloc.
    tracemalloc.start()
    try:
        after(matches, MOVES)
        early = tracemalloc.get_traced_memory()[0]
        after(matches, 3 * MOVES)
        late = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert late < 4.6 * early


def lines_run(matches):
    """In playing some entries, and in reading each as loading a saved game does."""
    lines, usual = 0, sys.gettrace()

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        for match in islice(matches, 120):
            game = match.game
            for read in (game.length, game.standings, game.prompt, game.position):
                read(match.state)
    finally:
        sys.settrace(usual)
    return lines


@each_long_game
def test_no_move_walks_the_whole_past(game):
    matches = game()
    after(matches, 100)
    early = lines_run(matches)
    after(matches, 2 * MOVES)
    assert lines_run(matches) < 1.3 * early


@pytest.mark.slow
@pytest.mark.parametrize("game", [customers, ties_for_a_shelf, ties_to_start])
def test_a_very_long_game_can_be_compared_and_shown(game):
    last = after(game(), 50_000)
    again = Match.begin(last.game, last.setup).replay(last.entries())
    assert again.state == last.state != last.previous.state
    assert repr(again.state) == repr(last.state)
