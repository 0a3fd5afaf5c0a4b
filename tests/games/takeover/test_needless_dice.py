"""A die that cannot change the result is not asked for."""

from itertools import product
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.dice import DIE_MOVES, FACES
from referee.games.takeover import GAME
from referee.games.takeover.regions import MIDWEST, NORTHEAST, SOUTHWEST, WEST
from tests.games.takeover.table import ANN, BO, GREEN, ORANGE, Table, ahead, deck, square

HOME = square("home", ORANGE)
ROLLING_OUT = [{"roll_it_out": True}, {"version": 1}]


def for_germany(regions=(), **rules):
    table = Table(executive=bool(regions), **rules).play("fix-corner", 1, BO)
    for seat, region in regions:
        table.leading(seat, region)
    return table.land(1)


@pytest.mark.parametrize(
    "regions", [(), [(ANN, SOUTHWEST)], [(BO, NORTHEAST)], [(ANN, SOUTHWEST), (BO, NORTHEAST)]]
)
def test_a_contest_stops_exactly_when_rolling_it_out_could_not_matter(regions):
    full, short = (for_germany(regions, roll_it_out=on).match for on in (True, False))
    won = {
        dice: bool(full.play(*dice).state.owners[ANN].corners)
        for dice in product(DIE_MOVES, repeat=3)
    }
    for dice, result in won.items():
        match, used = short, 0
        while match.prompt.kind == "contest":
            assert len({end for all_, end in won.items() if all_[:used] == dice[:used]}) == 2
            match, used = match.play(dice[used]), used + 1
        assert bool(match.state.owners[ANN].corners) == result


def test_the_ruling_says_why_no_more_was_rolled():
    assert "Ann’s 6 cannot be beaten, so Bo need not roll." in for_germany().roll(6).ruling.text
    assert "Ann’s 2 loses to Bo’s 3 (one die is enough)." in for_germany().roll(2, 3).ruling.text
    assert "Ann’s 1 cannot win" in for_germany([(BO, NORTHEAST)]).roll(1).ruling.text


def runner(steps, **rules):
    return Table(**rules).having(10).put(ANN, ahead(HOME, -steps))


def test_a_runner_wins_without_the_dice_that_could_not_stop_them():
    assert runner(1).outcome.ending == "home"
    assert runner(1, executive=True).outcome.ending == "home"
    assert runner(4, executive=True).roll(4).outcome.ending == "home"
    assert runner(4, executive=True, exact_home=True).roll(4).outcome.ending == "home"
    assert runner(2).asking == runner(1, exact_home=True).asking == ("roll", ANN)
    assert runner(4, executive=True).roll(3).asking == ("roll", ANN)
    assert runner(4, executive=True, exact_home=True).roll(5).asking == ("roll", ANN)


def test_the_leader_of_the_west_is_sure_of_one_step_more():
    def west(steps):
        return Table(executive=True).leading(ANN, WEST).having(10).put(ANN, ahead(HOME, -steps))

    assert west(2).outcome.ending == west(4).roll(3).outcome.ending == "home"
    assert west(3).asking == west(4).roll(2).asking == ("roll", ANN)


def walkover(table, kind="bankrupt"):
    at = square(kind, GREEN if kind == "lose" else "")
    return table.put(BO, at).land(at)


def test_nobody_rolls_for_a_restaurant_that_the_square_would_take_at_once():
    assert walkover(Table().having(4)).counts[ANN] == 0
    assert walkover(Table(), "lose").asking == ("roll", BO)


def test_but_they_do_if_it_could_win_or_save_anything():
    for table in (
        walkover(Table().having(1), "lose"),
        walkover(Table().having(9).play("fix-corner", 1, ANN)),
        walkover(Table(safe_ten=True).having(9)),
        walkover(Table(content=deck("cancel-bankrupt")).play("fix-card", 1, ANN)),
        walkover(Table(executive=True).holding(ANN, MIDWEST.states[:2])),
    ):
        assert table.asking == ("walkover", ANN)


@pytest.mark.parametrize("rules", ROLLING_OUT, ids=["house rule", "version 1"])
def test_every_die_is_asked_for_when_rolling_it_out(rules):
    assert for_germany(**rules).roll(6, 1).asking == ("contest", BO)
    assert for_germany(**rules).roll(1, 6).asking == ("contest", BO)
    assert runner(1, **rules).asking == ("roll", ANN)
    assert walkover(Table(**rules).having(4)).asking == ("walkover", ANN)


@pytest.mark.parametrize("executive", [False, True])
def test_in_random_games_no_die_has_six_faces_that_all_lead_to_the_same(executive):
    def upshot(state):
        return state._replace(before=(), events=frozenset())

    asked = 0
    for seed in range(6):
        rng, state = Random(seed), Table(4, first=None, executive=executive).state
        while prompt := state.prompt:
            if prompt.moves == DIE_MOVES:
                first, *rest = (upshot(GAME.apply(state, move)[0]) for move in DIE_MOVES)
                assert rest != [first] * (len(FACES) - 1), prompt.text
                asked += 1
            state = GAME.apply(state, draw(prompt, rng))[0]
    assert asked > 500
