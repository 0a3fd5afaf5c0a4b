from collections import Counter
from random import Random

import pytest

from referee.core.corrections import CALL
from referee.core.moves import Move
from referee.editions import load_content
from referee.experts import get_expert
from referee.games.leftovers import GAME
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import SENSIBLE
from referee.games.leftovers.bots.tactics import action_plans
from referee.games.leftovers.lab import LAB
from referee.lab.playout import play_out
from referee.lab.simulation import Experiment, simulate
from tests.games.leftovers.table import (
    ANN,
    BO,
    BOTTOM,
    BUTTER_BIN,
    CRISPER,
    MEAT_DRAWER,
    SALAD,
    TOP,
    Table,
)
from tests.games.leftovers.tables import CONTENT


def advice(table, seat=ANN):
    return get_expert(GAME).suggest(GAME.view(table.state, seat), table.prompt, seat)


def moves_made(style, games=20):
    kinds = Counter()
    for seed in range(games):
        rng = Random(seed)
        setup = LAB.setup(2, (), CONTENT, {}, rng)
        kinds.update(move.kind for move in play_out(GAME, setup, [style] * 2, rng).moves)
    return kinds


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("style", ["sensible", "bold"])
def test_a_bot_beats_the_random_one(style, secret):
    content, rules = load_content("leftovers"), {"secret-armies": secret}
    experiment = Experiment("leftovers", content, 2, 20, bots=(style, "random"), house_rules=rules)
    assert simulate(experiment, workers=0).wins_by("bot")[style].value >= 0.7


@pytest.mark.parametrize("style", ["sensible", "bold"])
def test_a_bot_uses_every_mechanic(style):
    assert set(moves_made(style)) >= {
        "explore",
        "attack",
        "shuffle",
        "splash",
        "buy",
        "very",
        "end",
    }


def test_a_suggested_attack_gives_its_odds():
    table = Table(f"bread; {SALAD}", "bread fossilised")
    attack = table.move("attack", "A2", table.fresh(TOP))
    assert (
        str(get_expert(GAME).describe(table.state, ANN, attack)) == "Attack Cottage cheese with A2"
    )
    assert str(get_expert(GAME).effect(table.state, ANN, attack)).startswith("It wins 90% of")


def test_two_experts_never_sit_out_a_game_with_fights_to_be_had():
    for seed in (32, 46):
        rng = Random(seed)
        setup = LAB.setup(2, (), load_content("leftovers"), {}, rng)
        assert play_out(GAME, setup, ["expert"] * 2, rng).state.outcome.ending != "called early"


def test_the_expert_weighs_no_attack_that_cannot_win():
    table = Table("bread", "vegetable fossilised")
    assert table.move("attack", "A1", table.fresh(TOP)) in table.prompt.moves
    assert "attack" not in {move.kind for move in get_expert(GAME).weigh(table.state, table.prompt)}


def test_a_bank_that_reaches_the_target_is_spent_on_very_with_no_risk():
    table = Table("casserole sentient fossilised sticky", "bread", target=200)
    table.bank(ANN, 110)
    for _ in range(2):
        assert "There is no throw-out roll." in advice(table).reason
        table.make(advice(table).move)
    assert table.outcome.winners == (ANN,)


def test_points_stay_in_the_bank_when_every_purchase_is_too_risky():
    table = Table(SALAD, "bread")
    table.play("fix-actions", 0)
    table.bank(ANN, 5)
    assert advice(table).move == Move("end")


def test_an_empty_third_place_is_taken_by_a_shuffle():
    table = Table(f"{SALAD}; bread; bread", "bread")
    table.clear(TOP, CRISPER, MEAT_DRAWER)
    table.play("shuffle", "A2", CRISPER)
    assert advice(table).text == "Shuffle A3 to the meat drawer"


def test_a_defender_is_told_to_splash():
    table = Table("bread", "fruit runny")
    table.scout("B1")
    table.attack("A1", "B1")
    assert advice(table, BO).move == Move("splash")


def decision(table, style="sensible"):
    return GAME.bots[style](GAME.view(table.state, ANN), table.prompt, ANN, Random(0))


@pytest.mark.parametrize(
    ("options", "hides"), [({}, False), ({"secret_armies": True}, True), ({"version": 1}, True)]
)
def test_a_bot_hides_an_explored_food_only_where_a_shuffle_would_hide_it(options, hides):
    table = Table("bread crusted" + "; bread" * 4, "casserole fossilised sentient", **options)
    table.play("end")
    table.scout("A1")
    table.play("end")
    plans = action_plans(Outlook(GAME.view(table.state, ANN), ANN, SENSIBLE))
    assert (table.move("shuffle", "A1", TOP) in [plan.move for plan in plans]) == hides


@pytest.mark.parametrize("style", ["sensible", "bold"])
def test_a_bot_calls_a_frozen_game_at_once_and_plays_on_in_any_other(style):
    table = Table("bread", "bread")
    assert decision(table, style).kind != CALL
    table.clear(TOP, BOTTOM, CRISPER, BUTTER_BIN, MEAT_DRAWER)
    for _ in range(5):
        if (move := decision(table, style)).kind == CALL:
            break
        table.make(move)
    assert (move, table.state.round) == (Move(CALL, ("now",)), 1)


@pytest.mark.parametrize(
    ("raider", "splashes"), [("fruit", True), ("fruit fossilised limp", False)]
)
def test_splash_is_bought_against_an_attacker_that_it_could_capture(raider, splashes):
    table = Table("casserole; casserole", raider)
    table.attack("A1", table.fresh(TOP), 6, 6, 1)
    assert bool(CONTENT.quality[decision(table).args[1]].splash) == splashes


def test_a_bot_goes_for_a_rivals_armoured_attacker_before_a_dearer_food_that_fights_worse():
    table = Table("casserole crawling palpitating", "bread crusted palpitating; fruit crusted")
    for name in ("B1", "B2"):
        table.scout(name)
    assert table["B1"].strength.value > table["B2"].strength.value
    assert decision(table) == table.move("attack", "A1", "B2")


def test_the_bold_bot_spends_what_the_sensible_one_keeps_in_the_bank():
    table = Table("bread gritty sour runny", "bread")
    table.play("fix-actions", 0)
    table.bank(ANN, 10)
    assert [decision(table, style).kind for style in ("sensible", "bold")] == ["end", "very"]


@pytest.mark.parametrize("style", ["sensible", "bold"])
def test_a_bot_uses_an_inedibles_free_quality_before_a_captor_can(style):
    table = Table("casserole rancid gelatinous; fruit", "bread")
    table.play("fix-actions", 0)
    table.bank(ANN, 5)
    table.make(decision(table, style))
    assert len(table["A1"].qualities) == 3 and not table["A1"].safe_quality
