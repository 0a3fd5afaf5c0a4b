from collections import Counter
from random import Random

import pytest

from referee.core.errors import BadSetupError
from referee.core.match import Match
from referee.dashboard.games.lunch_rush import SCREEN
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.lab import LAB
from referee.lab.playout import play_out
from referee.lab.simulation import Experiment, simulate
from tests.games.lunch_rush.table import ANN, BO, CONTENT, SIDES, Full, dealt, setup_for
from tests.matches import steps


def choice(lunch, style="sensible"):
    seat = lunch.prompt.seats[0]
    return str(GAME.bots[style](GAME.view(lunch.state, seat), lunch.prompt, seat, Random(0)))


def games(style, count, players=4, sides=(), **house_rules):
    for seed in range(count):
        rng = Random(seed)
        setup = LAB.setup(players, sides, CONTENT, house_rules, rng)
        yield play_out(GAME, setup, [style] * players, rng)


@pytest.mark.parametrize("sides", [(), ("classic",)])
@pytest.mark.parametrize("style", GAME.bots)
def test_a_bot_beats_the_random_one(style, sides):
    experiment = Experiment(GAME.id, CONTENT, games=60, sides=sides, bots=(style, "random"))
    assert simulate(experiment, workers=0).wins_by("bot")[style].low > 0.7


@pytest.mark.parametrize("style", GAME.bots)
def test_a_bot_uses_every_mechanic_and_every_foil(style):
    playouts = [*games(style, 40), *games(style, 40, 3, ("classic",), **{"neutral-foils": True})]
    moves = [move for playout in playouts for move in playout.moves]
    assert {"bid", "pass", "discard", "steal", "joker"} <= {move.kind for move in moves}
    assert {move.args[1] for move in moves if move.kind == "foil"} == set(CONTENT.foil)
    assert any(move.kind == "serve" and len(move.args) > 1 for move in moves)


def test_the_bold_bot_spends_a_steal_that_the_sensible_one_keeps():
    lunch = dealt("1 2 3 4 5 13", "1 2 3 4 5 7").win(ANN, 1)
    assert (choice(lunch), choice(lunch, "bold")) == ("pass", "steal 1")


def test_a_bot_does_not_bid_for_a_customer_that_it_cannot_feed():
    assert choice(dealt("12 13 7 7 joker joker", "1 2 3 4 5 6").play(6)) == "pass"


def test_a_bot_serves_the_exact_sum_and_jokers_a_rivals_feast():
    lunch = dealt("1 2 4 8 9 13", "1 2 3 4 5 joker").win(ANN, 6).play("pass")
    assert choice(lunch) == "serve 4 2"
    assert choice(lunch.play("serve 4 2")) == "joker 1"


def test_a_seat_sees_its_own_hand_and_nothing_of_the_others_or_the_deck():
    one, other = (dealt("1 2 3 4 5 6", hand).state for hand in ("7 7 7 7 8 8", "9 9 9 9 8 8"))
    assert GAME.view(one, ANN) == GAME.view(other, ANN)
    assert GAME.view(one, None) == GAME.view(other, None)
    assert GAME.view(one, BO) != GAME.view(other, BO)


def test_no_card_is_played_more_often_than_the_deck_holds_it():
    for state, moves in games("random", 20, 2, ("classic",)):
        played = Counter(card for m in moves if m.kind in ("bid", "serve") for card in m.args)
        played[7] = sum(move.kind == "steal" for move in moves)
        assert max(played.values()) <= 4
        assert sum(move.kind == "joker" for move in moves) <= 2
        assert state.left == (0,)


def test_lr4_a_dealt_hand_holds_as_many_cards_as_were_counted_into_it():
    for seed in range(10):
        for match in steps(Match.begin(GAME, setup_for(level="full", dealt=True)), seed):
            assert match.outcome or tuple(map(sum, match.state.hands)) == match.state.held


def test_a_table_that_enters_a_dealt_game_gets_the_same_result():
    for seed in range(10):
        setup = setup_for(sides=SIDES, level="full", dealt=True)
        state, moves = play_out(GAME, setup, ["sensible"] * 4, Random(seed))
        shown = ["discard" if m.kind == "discard" else m for m in moves[1:] if m.kind != "draw"]
        lunch = Full(sides=SIDES).play(f"fix-roller {state.first}", *shown)
        assert (lunch.state.visits, lunch.match.outcome) == (state.visits, state.outcome)


@pytest.mark.slow
def test_lr20_no_restaurant_runs_away_with_the_game():
    """A coarse guard. The figures in docs/balance.md take far more games."""
    tally = simulate(Experiment(GAME.id, CONTENT, players=4, games=300), workers=0)
    assert all(0.17 < share.value < 0.33 for share in tally.wins_by("side").values())


def test_the_lab_plays_the_classic_deck_when_restaurants_cannot_seat_the_table():
    assert LAB.setup(5, (), CONTENT, {}, Random(0)).house_rules["decks"] == "classic"
    with pytest.raises(BadSetupError, match="whole table"):
        LAB.setup(2, ("classic", "ribs"), CONTENT, {}, Random(0))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, {"decks": "classic"}), (6, {"two-decks": True}), (4, {"decks": "restaurants"})],
)
def test_the_usual_length_is_what_the_bots_take(players, rules):
    tally = simulate(Experiment(GAME.id, CONTENT, players, 40, house_rules=rules), workers=0)
    assert abs(tally.length_at(0.5)[0] - SCREEN.usual_length(players, rules)) <= 1
