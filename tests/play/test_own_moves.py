"""Each player rolls and decides for themselves."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from referee.games.lunch_rush.chances import PASS
from tests.browser.leftovers import BLUFFER, facing, named
from tests.matches import played
from tests.server import new_match

FACING = facing(BLUFFER)
ATTACK = Move("attack", (named(FACING, "Milk").id, named(FACING, "Xyzzy").id))


def labels(tab):
    return [words for words, _ in tab.reload().buttons()]


@pytest.fixture
def fight(referee):
    """Ann is about to attack, and each side would have a die to roll."""
    return referee.save(FACING.play(Move("explore", ATTACK.args[1:]), die(1)))


def test_roll_for_me_stops_at_a_rivals_phone_and_cannot_be_taken_back(referee, fight):
    ann, bo = referee.phone(fight, 0), referee.phone(fight, 1)
    assert "Waiting for Bo" in ann.reload().play(ATTACK).press("Roll for me").text
    assert "not your roll" in ann.tap("roll").notice
    assert "undo a move that the referee rolled" in ann.tap("undo").notice
    assert "Roll for me" in labels(bo)


def test_one_tablet_rolls_for_the_whole_table_at_once(referee):
    table = referee.save(match := new_match("takeover", ("Ann", "Bo", "Cy")))
    tablet = referee.tablet(table).press("Roll for me")
    assert referee.match(table).number == 1
    assert referee.match(table).prompt.kind != match.prompt.kind
    assert "Roll for me" in labels(tablet.press("Undo"))


def test_roll_for_me_makes_nobodys_decision(referee):
    tablet = referee.tablet(referee.save(FACING)).press("I am Ann")
    assert "nothing to roll" in tablet.tap("roll").notice


def test_the_tablet_waits_for_a_phone_and_stands_in_only_aloud(referee, fight):
    bo, tablet = referee.phone(fight, 1), referee.tablet(fight)
    assert "Waiting for Bo’s phone" in tablet.press("I am Ann").play(ATTACK).play(die(1)).text
    assert not {"I am Bo", "Roll for me"} & set(labels(tablet))
    assert "another player’s move" in tablet.play(die(1)).notice
    assert "Xyzzy" not in tablet.text and "stood in" not in bo.reload().text
    tablet.press("Menu", "Stand in for Bo’s phone")
    assert "Xyzzy" in tablet.text and "Roll for me" in labels(tablet)
    assert "stood in for Bo’s phone, and showed their secrets" in bo.reload().text
    assert "stood in" not in bo.press("OK").text
    assert "stood in" in bo.press("Log").text


def test_one_tablet_hides_the_attackers_army_before_the_defender_rolls(referee, fight):
    tablet = referee.tablet(fight).press("I am Ann").play(ATTACK)
    assert "Milk" in tablet.text
    tablet.play(die(1))
    assert "Roll for me" in labels(tablet) and "Milk" not in str(tablet.frame)


@pytest.mark.parametrize("kind", ["end", "last"])
def test_only_the_tablet_ends_lunch(referee, kind):
    match = played(new_match("lunch-rush"), 12)
    while Move(kind) not in match.prompt.moves:
        match = match.previous
    table = referee.save(match)
    for phone in [referee.phone(table, seat) for seat in (0, 1)]:
        assert ["play", kind] not in [action for _, action in phone.reload().buttons()]
        assert "Only the table’s tablet" in phone.play(Move(kind)).notice
    assert referee.tablet(table).play(Move(kind)).seen["number"] == match.number + 1


def test_a_seat_makes_and_undoes_only_its_own_moves(referee):
    table = referee.save(new_match("takeover").play(die(5), die(2)))
    bo = referee.phone(table, 1)
    for action, refusal in [
        (("play", "die", 2), "another player’s move"),
        (("roll",), "not your roll"),
        (("undo",), "Only the table’s tablet"),
        (("play", "fix-count", 1, 9), "Only the table’s tablet"),
        (("free", 0), "Only the table’s tablet"),
    ]:
        assert refusal in bo.tap(*action).notice
    referee.tablet(table).play(die(2))
    assert bo.reload().play(die(4)).press("Undo").seen["number"] == 2
    assert "someone else’s move" in bo.tap("undo").notice


def test_a_button_for_several_moves_never_plays_for_a_phone(referee):
    match = new_match("lunch-rush", ("Ann", "Bo", "Cy", "Di"), level="full")
    table, king = referee.save(match.play(Move("first", (0,)), die(4))), Move("bid", (13,))
    cy, tablet = referee.phone(table, 2), referee.tablet(table)
    assert not {"Everyone passes", "Cy bids King", "Di bids King"} & set(labels(tablet))
    for moves in ([PASS] * 4, [PASS, PASS, king], [PASS] * 3 + [king]):
        assert "another player’s" in tablet.play(*moves).notice
    assert referee.match(table).number == 1
    assert "Waiting for Cy’s phone" in tablet.press("Ann and Bo pass").text
    cy.reload().play(king)
    tablet.reload().play(PASS)
    assert not [label for label in labels(tablet) if label.startswith("No steal")]
    meal = Move("nobody", ("steal",)), Move("serve", (4,))
    assert "another player’s" in tablet.play(*meal).notice
    assert tablet.tap("free", 2).play(*meal).notice == ""
    assert referee.match(table).entry == meal


def test_a_tap_is_judged_once_on_its_way_to_the_store(referee, monkeypatch):
    match = new_match("lunch-rush", ("Ann", "Bo", "Cy"), level="full")
    tablet = referee.tablet(referee.save(match.play(Move("first", (0,)), die(4))))
    judged, play = [], match.game.play
    monkeypatch.setattr(match.game, "play", lambda s, move: judged.append(move) or play(s, move))
    tablet.press("Bo bids King")
    assert judged == [PASS, Move("bid", (13,))]
