from fractions import Fraction
from itertools import product

import pytest

from referee.core.errors import IllegalMoveError
from referee.games.takeover import GAME
from referee.games.takeover.odds import attacker_chance
from tests.games.takeover.table import (
    ANN,
    BO,
    CONTENT,
    CY,
    DI,
    GREEN,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    square,
)

QUIET = square("plain", GREEN)


def battle(*counts, at=QUIET, **house_rules):
    return Table(**house_rules).having(*counts).put(BO, at).land(at)


def test_ft7_the_attacker_wins_91_times_in_216_and_the_odds_agree_at_every_die():
    table = battle(1, 1, roll_it_out=True)
    start, wins = table.match, {}
    for dice in product(range(1, 7), repeat=3):
        table.match = start
        wins[dice] = table.roll(*dice).counts[ANN] == 2
    assert sum(wins.values()) == 91
    for known in product(range(7), repeat=3):
        fits = [
            won
            for dice, won in wins.items()
            if all(k in (0, d) for k, d in zip(known, dice, strict=True))
        ]
        assert attacker_chance(known) == Fraction(sum(fits), len(fits))


def test_ft7_the_attacker_rolls_one_die_and_the_defender_two():
    table = battle(1, 1)
    assert [table.asking, table.roll(4).asking, table.roll(4).asking] == [
        ("contest", ANN),
        ("contest", BO),
        ("contest", BO),
    ]
    assert table.roll(2).ruling.text.startswith(
        "Ann’s 4 ties with Bo’s 4 (the higher of 4 and 2), and a tie goes to the attacker. "
        "Ann takes Georgia from Bo, making 2 in the US."
    )


def test_ft8_a_winning_attacker_replaces_one_of_the_defenders_restaurants():
    table = battle(0, 3)
    before = set(table[BO].states)
    assert table.roll(*WIN).counts == [1, 2, 0]
    assert {*table[ANN].states, *table[BO].states} == before


@pytest.mark.parametrize("face", range(1, 7))
def test_ft9_with_nothing_to_fight_over_a_four_plants(face):
    table = battle(2, 0).roll(face)
    assert table.counts[ANN] == (3 if face >= 4 else 2)
    assert table.asking == ("roll", BO)


def test_ft10_a_losing_attacker_loses_nothing():
    assert battle(2, 2).roll(*LOSE).counts == [2, 2, 0]


def test_ft10_europe_is_never_at_stake():
    table = Table().play("fix-corner", 1, BO).put(BO, QUIET).land(QUIET)
    assert table.asking == ("walkover", ANN)
    assert table.roll(6)[BO].corners == (0,)


def test_ft10_the_battle_comes_before_the_square():
    table = battle(2, 2, at=square("bankrupt"))
    assert table.counts == [2, 2, 0]
    assert table.roll(*WIN).counts == [0, 1, 0]


def test_ft10_ft20_an_immune_pawn_causes_no_battle():
    table = battle(1, 10)
    assert table.asking == ("roll", BO)
    assert "Bo is immune" in table.ruling.text


def test_ft10_a_pawn_at_home_is_attacked_only_once_it_has_left_and_come_back():
    home = square("home", RED)
    assert Table().having(1, 1).land(home).asking == ("roll", BO)
    assert battle(1, 1, at=home).asking == ("contest", ANN)


def test_ft10_among_several_the_mover_picks_one():
    table = Table(4).having(0, 1, 1, 1).put(BO, QUIET).put(CY, QUIET).land(QUIET)
    with pytest.raises(IllegalMoveError, match="Di has yet to leave home"):
        table.play("rival", DI)
    assert table.play("rival", CY).roll(*WIN).counts == [1, 1, 0, 1]
    assert table.asking == ("roll", BO)


def test_ft10_an_attacker_with_ten_only_removes():
    assert battle(10, 3).roll(*WIN).counts == [10, 2, 0]
    assert battle(10, 0).asking == ("roll", BO)


def test_a_battle_on_a_rivals_corner_is_followed_by_a_contest_with_dice_of_its_own():
    table = Table().having(0, 1).play("fix-corner", 1, BO).put(BO, 1).land(1)
    batch = table.prompt.batch
    assert table.roll(*LOSE).asking == ("contest", ANN)
    assert table.prompt.batch != batch
    assert table.roll(*WIN)[ANN].corners == (0,)


def test_house_rule_risky_battles_costs_a_us_restaurant_in_battles_only():
    table = Table(risky_battles=True).having(2, 2).play("fix-corner", 1, ANN).put(BO, QUIET)
    assert table.land(QUIET).roll(*LOSE).counts == [1, 2, 0]
    assert table.land(square("cook-off", RED)).roll(*LOSE).counts == [1, 2, 0]
    assert table[ANN].corners == (0,)
    assert battle(2, 2, at=square("lose", ORANGE), risky_battles=True).roll(*WIN).counts[ANN] == 3


def test_the_examples():
    figures = GAME.figures(CONTENT)
    tie, loss = figures["contests"]
    assert tie.lead == "Ann wins." and tie.caption.endswith("a tie goes to the attacker.")
    assert loss.lead == "Bo wins." and loss.caption.endswith("91 times in 216, or 42%.")
    assert figures["battle"][0].caption.endswith("they have 3 and 3.")
    assert figures["corner"][0].caption.endswith("Ann takes Italy from Bo.")
    assert figures["home"][0].caption.endswith("Ann is home with ten US restaurants, and wins.")
    assert figures["round"][-1].caption.startswith("Ann 4, Bo 3, Cy 4.")
