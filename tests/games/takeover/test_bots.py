from collections import Counter
from random import Random

import pytest

from referee.core.moves import Move
from referee.dashboard.games.takeover import SCREEN
from referee.games.takeover import GAME
from referee.games.takeover.regions import NORTHEAST, WEST
from referee.lab.simulation import Experiment, simulate
from tests.games.takeover.table import (
    ANN,
    BO,
    CONTENT,
    CORNERS,
    CY,
    ORANGE,
    RED,
    Table,
    deck,
    square,
)
from tools.benchmarks.takeover_choices import planting_anywhere, share_won, taps_by_turn


def choice(style, table):
    return GAME.bots[style](table.state, table.prompt, ANN, Random(0))


@pytest.mark.parametrize("style", GAME.bots)
def test_both_bots_attack_the_leader(style):
    table = Table().having(0, 2, 7).land(square("cook-off", RED))
    assert choice(style, table) == Move("rival", (CY,))


def test_only_the_sensible_bot_avoids_a_rival_whose_card_would_stop_it():
    table = Table(content=deck("cancel-takeover")).having(0, 6, 7).play("fix-card", 1, CY)
    table.land(square("cook-off", RED))
    assert (choice("sensible", table).args, choice("bold", table).args) == ((BO,), (CY,))


@pytest.mark.parametrize(
    ("counts", "sensible"),
    [((3, 5), "plant-instead"), ((3, 9), "rival"), ((8, 9), "plant-instead")],
)
def test_the_bold_bot_always_steals_and_the_sensible_one_only_to_stop_a_win(counts, sensible):
    table = Table(content=deck(("plant-or-steal", 2))).having(*counts).draw(1)
    assert (choice("sensible", table).kind, choice("bold", table).kind) == (sensible, "rival")


def test_only_the_sensible_bot_gives_up_a_spare_corner():
    table = Table().having(3).play("fix-corner", CORNERS[1], ANN).land(square("lose", RED))
    assert choice("sensible", table).args[0] in table[ANN].states
    table.play("fix-corner", CORNERS[2], ANN)
    assert choice("sensible", table).args[0] in CORNERS
    assert choice("bold", table).args[0] in table[ANN].states


@pytest.mark.slow
@pytest.mark.parametrize("players", GAME.seats)
def test_the_typical_length_is_what_simulation_finds(players):
    tally = simulate(Experiment("takeover", CONTENT, players, games=400, seed=3), workers=0)
    _, low, high = tally.length_at(0.5)
    assert tally.finished == 400
    assert low <= SCREEN.usual_length(players, {}) <= high


@pytest.mark.parametrize("style", GAME.bots)
def test_an_executive_bot_takes_the_better_square_and_the_win(style):
    table = Table(executive=True).having(5).put(ANN, square("bankrupt") - 1).roll(1, 3)
    assert choice(style, table) == Move("move", (3,))
    table = Table(executive=True).having(10).put(ANN, square("home", ORANGE) - 5).roll(2, 5)
    assert choice(style, table) == Move("move", (5,))


@pytest.mark.parametrize("style", GAME.bots)
def test_an_executive_bot_completes_a_lead_keeps_its_own_and_breaks_a_rivals(style):
    table = Table(executive=True).holding(ANN, "ME VT").land(square("plain", ORANGE))
    assert choice(style, table).args[0] in NORTHEAST.states
    table = Table(executive=True).leading(ANN, WEST).holding(ANN, "TX").land(square("lose", RED))
    assert choice(style, table).args == ("TX",)
    table = Table(executive=True).leading(BO, WEST).holding(BO, "TX ME")
    assert choice(style, table.land(square("cook-off", RED)).roll(6)).args[0] in WEST.states


def test_under_the_executive_rules_both_the_square_and_the_state_matter():
    bots, rules = ("sensible", "random"), {"executive": True}
    tally = simulate(Experiment("takeover", CONTENT, 2, 60, 5, (), bots, rules), workers=0)
    assert tally.wins_by("bot")["sensible"].low > 0.7
    sensible = GAME.bots["sensible"]
    assert share_won(sensible, planting_anywhere(sensible), 2, 150, seed=5) > 0.55


def test_an_ordinary_executive_turn_takes_three_taps_unless_a_gain_is_split():
    turns = taps_by_turn(GAME.bots["sensible"], 5, 5, seed=5)
    taps = Counter(taps for is_ordinary, taps in turns if is_ordinary)
    assert taps[2] + taps[3] > 0.9 * taps.total() > 50


@pytest.mark.slow
def test_the_sensible_bot_beats_the_random_one_where_there_are_rivals_to_choose_from():
    experiment = Experiment("takeover", CONTENT, 5, 1500, seed=5, bots=("sensible", "random"))
    wins = simulate(experiment, workers=0).wins_by("bot")
    assert wins["sensible"].low > wins["random"].high
