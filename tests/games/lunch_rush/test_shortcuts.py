import pytest

from referee.core.match import Match
from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import (
    ANN,
    BO,
    CONTENT,
    NAMES,
    Full,
    Scorekeeper,
    dealt,
    move_from,
)

CASES = {
    "just-right 5": (lambda: Scorekeeper().play("served 1"), (5, "serve 5")),
    "bid-by 2 11": (lambda: Full(4).play(4), ("pass", "pass", "bid 11")),
    "bid-by 3 9": (lambda: Full(4).play(4, "bid 9"), ("pass", "pass", "bid 9")),
    "discard-by 1": (lambda: Full(4).play(4), ("pass", "discard")),
    "unstolen 3 2": (lambda: Full().win(BO, 5), ("nobody steal", "serve 3 2")),
}


@pytest.mark.parametrize("shortcut", CASES)
def test_a_shortcut_is_the_moves_that_it_stands_for(shortcut):
    table, moves = CASES[shortcut]
    assert table().prompt.open_ended
    short, long = table().play(shortcut), table().match.play(*map(move_from, moves))
    assert short.state == long.state
    assert short.match.events == long.events
    said = " ".join(ruling.text for ruling in long.rulings if ruling.text)
    assert short.said == said.removeprefix("The customer has a hunger of 5. ")


def test_a_shortcut_is_held_to_the_same_rules():
    Scorekeeper().play("served 1").refuses("just-right 7", "1 to 6")
    Scorekeeper().play("roll").refuses("just-right 4", "does not ask")
    Full().refuses("just-right 4", "does not ask")
    Full().play(4, "bid 9").refuses("bid-by 0 13", "no bid left", "LR6")
    Full().play(4).refuses("bid-by 1 7", "from 8 to King")
    Full().play(4, "bid 9", "bid 9", "pass").refuses("discard-by 1", "in a tie", "LR6")
    Full().play(4, "bid 9", "bid 9", "pass").refuses("bid-by 2 13", "no bid left")
    Full().win(BO, 5).refuses("unstolen 2 2", "add up", "LR12")


def test_nobody_is_passed_for_where_the_referee_deals():
    dealt("1 2 3 4 5 13", "1 2 3 4 5 12").play(4).refuses("bid-by 1 12", "does not ask")


def test_only_the_tablet_passes_for_others_and_only_the_server_names_the_meal():
    assert GAME.movers(Full().play(4).state, move_from("bid-by 1 9")) == ()
    assert GAME.movers(Full().win(ANN, 4).state, move_from("unstolen 4")) == ()
    assert GAME.movers(Scorekeeper().play("served 1").state, move_from("just-right 4")) == (BO,)


def test_a_game_under_rules_version_2_has_none():
    lunch = Scorekeeper()
    lunch.match = Match.begin(GAME, GAME.setup(NAMES[:2], CONTENT, rules_version=2))
    lunch.play("first 0", "served 1").refuses("just-right 4", "does not ask")
    assert not lunch.prompt.open_ended
