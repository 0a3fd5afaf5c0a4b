"""The odds against every way the dice can fall, as the rules themselves judge them."""

from fractions import Fraction
from itertools import product

import pytest

from referee.core.dice import FACES, die
from referee.games.leftovers import GAME
from referee.games.leftovers.fighting import attack_on, splash_on
from referee.games.leftovers.odds import chance_of, win_chance
from referee.games.leftovers.rolls import can_win
from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import Dice
from tests.games.leftovers.table import ANN, BO, CRISPER, SALAD, TOP, Table


def played_out(state, target, seat, sixes_left):
    """The chance that `seat` takes the target. Past `sixes_left` fresh sixes, it does not."""
    if not isinstance(state.step, Fight):
        return Fraction(state.foods[target].owner == seat)
    again = state.step.fresh and GAME.prompt(state).kind == "defence"
    faces = FACES[:5] if again and not state.rules.kept_sixes else FACES
    wins = Fraction(0)
    for face in faces:
        if (left := sixes_left - (again and face == 6)) >= 0:
            wins += played_out(GAME.apply(state, die(face))[0], target, seat, left)
    return wins / len(faces)


def odds_of(table, target):
    fight = attack_on(table.state, table["A1"], table.state.foods[target])
    return win_chance(fight, table.state.rules.kept_sixes)


def test_the_salads_chances_against_the_cottage_cheese():
    table = Table(SALAD, "bread")
    near, far = table.fresh(TOP), table.fresh(CRISPER)
    assert (odds_of(table, near), odds_of(table, far)) == (Fraction(9, 10), Fraction(2, 3))
    table.play("fix-tired", "A1", "tired")
    assert odds_of(table, near) == Fraction(2, 5)


@pytest.mark.parametrize("house_rule", ["round_down", "kept_sixes", "halve_again", "high_ground"])
@pytest.mark.parametrize("attacker", ["bread rancid sour", SALAD, "casserole sour"])
def test_the_odds_shown_are_those_that_the_rules_play(attacker, house_rule):
    table = Table(attacker, "meat white; bread crusted", actions=20, **{house_rule: True})
    targets = [table.fresh(TOP), table.fresh(CRISPER, "vegetable"), table["B1"].id, table["B2"].id]
    table.scout("B1"), table.scout("B2")
    for _attacks_so_far in range(3):
        for target in targets:
            state = table.match.play(table.move("attack", "A1", target)).state
            # No attacker here rolls more than 13, so a third kept six has beaten it.
            assert odds_of(table, target) == played_out(state, target, ANN, 2)
        table.attack("A1", targets[1], *[1] * table["A1"].strength.offence.dice, 5, 5)


@pytest.mark.parametrize("splasher", ["bread bloated", "fruit glowing", "casserole runny"])
def test_the_odds_of_a_splash_are_those_that_the_rules_play(splasher):
    table = Table("vegetable; bread", splasher)
    table.scout("B1")
    table.attack("A1", "B1")
    chance = win_chance(splash_on(table.state, BO, table["B1"], table["A1"]))
    table.play("splash")
    assert 0 < chance == played_out(table.state, table["A1"].id, BO, 0)


@pytest.mark.parametrize(("attack", "guard"), list(product(range(4), range(3))))
def test_the_odds_match_a_count_of_all_rolls(attack, guard):
    for points, halvings, bonus, fresh in product((0, 4), (0, 1, 2), (0, 2), (False, True)):
        offences = [(sum(roll) + points) // 2**halvings for roll in product(FACES, repeat=attack)]
        defences = [sum(roll) + 1 + bonus for roll in product(range(1, 7 - fresh), repeat=guard)]
        wins = sum(offence > defence for offence in offences for defence in defences)
        counted = Fraction(wins, len(offences) * len(defences))
        assert chance_of(Dice(attack, points), Dice(guard, 1), halvings, bonus, fresh) == counted


def test_a_splash_can_win_just_when_it_has_a_chance():
    strengths = [Dice(dice, points) for dice in range(3) for points in (0, 1, 4)]
    for offence, defence, splash in product(strengths, strengths, (1, 3)):
        fight = Fight(0, 0, 1, offence, defence, 1, 0, False, splash, skips_dice=True)
        assert can_win(fight, False) == (win_chance(fight) > 0)
