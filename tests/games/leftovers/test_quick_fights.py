"""No die is asked for that cannot change a fight, and the chooser's odds are what happens."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.dice import FACES
from referee.core.moves import Move
from referee.games.leftovers import GAME
from referee.games.leftovers.events import Fought
from referee.games.leftovers.fighting import SPLASH
from referee.games.leftovers.risks import risks
from referee.games.leftovers.rolls import SIX, is_settled, thrown, totals, unrolled
from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import Dice
from tests.games.leftovers.table import ANN, SALAD, TOP, Table


def any_fight(rng):
    offence, defence = (Dice(rng.randrange(3), rng.randrange(5)) for _ in range(2))
    splash = rng.choice((0, 0, 1, 3))
    how = (1, 0, False) if splash else (rng.randrange(3), rng.choice((0, 2)), rng.random() < 0.5)
    return Fight(0, 0, 1, offence, defence, *how, splash)


def rolled(fight, dice, kept_sixes):
    """Each side throws its own dice, in order, whenever it is asked."""
    dice = [iter(each) for each in dice]
    while not is_settled(fight, kept_sixes):
        due = [
            side for side in ((1, 2, 0) if fight.skips_dice else (0, 1, 2)) if unrolled(fight)[side]
        ]
        fight = fight._replace(faces=(*fight.faces, next(dice[due[0]])))
    return fight


def is_won(fight, kept_sixes):
    sums = totals(fight, kept_sixes)
    return sums.offence > sums.defence


@pytest.mark.parametrize("kept_sixes", [False, True])
def test_with_the_same_dice_skipping_never_changes_the_result(kept_sixes):
    rng, spared = Random(0), 0
    for _ in range(4000):
        fight, dice = any_fight(rng), [rng.choices(FACES, k=20) for _ in range(3)]
        whole, quick = (
            rolled(fight._replace(skips_dice=s), dice, kept_sixes) for s in (False, True)
        )
        assert is_won(whole, kept_sixes) == is_won(quick, kept_sixes), quick
        assert all(a[: len(b)] == b for a, b in zip(thrown(whole), thrown(quick), strict=True))
        spared += len(whole.faces) - len(quick.faces)
    assert spared > 2000


def test_a_die_is_asked_for_only_while_either_side_could_still_win():
    rng = Random(1)
    for _ in range(1500):
        fight = any_fight(rng)._replace(skips_dice=True)
        while not is_settled(fight, False):
            guards = (1,) * 9, ((SIX - 1) if fight.fresh else SIX,) * 9
            ends = (
                _rolled_out(fight, (face,) * 9, guard) for face, guard in product((1, SIX), guards)
            )
            assert {is_won(end, False) for end in ends} == {False, True}, fight
            fight = fight._replace(faces=(*fight.faces, rng.choice(FACES)))


def _rolled_out(fight, attack, guard):
    splashes, attacks, guards = unrolled(fight)
    return fight._replace(
        faces=(*fight.faces, *attack[:attacks], *guard[:guards], *attack[:splashes])
    )


def test_a_certain_defence_is_not_rolled_and_the_ruling_says_why():
    table = Table(SALAD, "bread", roll_it_out=False)
    said = table.attack("A1", table.fresh(TOP), 5)
    assert "A1 5 + 3 = 8 beats Cottage cheese (at most 5)." in said


@pytest.mark.parametrize(("secret", "asked"), [(False, "action"), (True, "splash")])
def test_a_hopeless_splash_is_offered_only_where_skipping_it_would_tell(secret, asked):
    table = Table(
        "bread crusted white", "bread runny white", roll_it_out=False, secret_armies=secret
    )
    table.scout("B1")
    table.attack("A1", "B1")
    assert table.prompt.kind == asked


def test_version_2_still_asks_for_every_die():
    table = Table(SALAD, "bread", version=2, roll_it_out=False)
    table.attack("A1", table.fresh(TOP), 5)
    assert table.prompt.kind == "defence"


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [("fruit white", "meat oozing sour"), ("meat green", "vegetable bloated"), (SALAD, "fresh")],
)
def test_the_choosers_odds_are_the_frequencies_of_whole_attacks(mine, theirs):
    table = Table(f"{mine}; bread", f"{theirs.replace('fresh', 'bread')}; bread", roll_it_out=False)
    table.scout("B1")
    food, target = (
        table.ids["A1"],
        table.fresh(TOP, "meat") if theirs == "fresh" else table.ids["B1"],
    )
    claimed = risks(table.state, table.state.foods[food], table.state.foods[target])
    rng, seen, tries = Random(0), Counter(), 1500
    for _ in range(tries):
        state, ruling = GAME.play(table.state, Move("attack", (food, target)))
        events = [*ruling.events]
        while state.steps:
            asked = GAME.prompt(state)
            state, ruling = GAME.play(state, SPLASH if SPLASH in asked.moves else draw(asked, rng))
            events += ruling.events
        first, *splashes = (event.won for event in events if isinstance(event, Fought))
        seen.update(win=first, keep=state.foods[target].owner == ANN, lose=any(splashes))
    for risk, chance in claimed._asdict().items():
        assert abs(seen[risk] / tries - chance) <= 3.5 * sqrt(chance * (1 - chance) / tries), risk


def test_against_a_secret_food_the_odds_use_only_what_has_been_seen():
    found = []
    for hidden in ("meat", "meat bloated crusted"):
        table = Table(SALAD, hidden, secret_armies=True)
        table.scout("B1")
        view = GAME.view(table.state, ANN)
        found.append(risks(view, view.foods[table.ids["A1"]], view.foods[table.ids["B1"]]))
    assert found[0] == found[1] and found[0][1:] == (None, None)
