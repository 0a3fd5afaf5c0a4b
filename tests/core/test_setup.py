"""Players, names and house rules."""

import pytest

from referee.api import BadSetupError, IllegalMoveError, Move, Player, new_game


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["Ann"], "for 2 to 5 players, not 1"),
        (["Ann", "  "], "cannot be empty"),
        (["Ann", " ann "], "Two players are called"),
        (["Zoë", "Zoe\u0308"], "Two players are called"),
        (["Ann", "B" * 81], "has 81 characters"),
        (["Ann", "B\x00o"], "control characters"),
        (["Ann", "B\u202eo"], "control characters"),
        (["Ann", "B\ud800"], "control characters"),
    ],
)
def test_players_who_cannot_sit_down_are_told_why(players, cause):
    with pytest.raises(BadSetupError, match=cause):
        new_game("takeover", players)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"exact-hom": True}, "Did you mean “exact-home”"),
        ({"exact-home": 1}, "one of false, true; not “1”"),
        ({"round-limit": 11}, "one of 0, 10, 15"),
    ],
)
def test_a_wrong_house_rule_is_named(rules, cause):
    with pytest.raises(BadSetupError, match=cause):
        new_game("takeover", ["Ann", "Bo"], house_rules=rules)


def test_a_misspelt_game_gets_a_suggestion():
    with pytest.raises(BadSetupError, match="Did you mean “lunch-rush”"):
        new_game("lunchrush", ["Ann", "Bo"])


def test_players_without_a_side_get_one_that_nobody_chose():
    first = new_game("takeover", ["Ann", "Bo"]).setup.players[0].side
    ann, bo = new_game("takeover", ["Ann", Player("Bo", first)]).setup.players
    assert bo.side == first and ann.side not in ("", first)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Move("fix-name", (0, "bo")), "Two players are called"),
        (Move("fix-name", (0, 7)), "A name is text"),
        (Move("fix-name", (2, "Cy")), "cannot be corrected"),
        (Move("fix-count", (0, 99)), "from 0 to 10"),
        (Move("fix-leave", (5,)), "not one of the choices"),
        (Move("fix-call"), "cannot be corrected"),
    ],
)
def test_a_wrong_correction_is_refused_with_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        new_game("takeover", ["Ann", "Bo"]).play(move)
