"""A rematch keeps the table as it stood."""

from referee.core.corrections import CALL, LEAVE, RENAME
from referee.core.moves import Move
from tests.server import new_match


def over(*corrections):
    return new_match("takeover", ("Ann", "Bo", "Cy")).play(*corrections, Move(CALL, ("now",)))


def test_back_and_rematch_again_is_the_same_game(referee):
    table = referee.save(over())
    bo = referee.phone(table, 1)
    first, again = (referee.tablet(table).press("Rematch").seen["table"] for _ in range(2))
    assert first == again == bo.reload().seen["table"] != table
    referee.tablet(first).play(Move(CALL, ("now",)))
    third = referee.tablet(table).press("Rematch").seen["table"]
    assert first != third == bo.reload().seen["table"]
    assert "Bo  (you)" in bo.text


def test_it_seats_nobody_who_left_and_keeps_new_names(referee):
    renamed = Move("fix-chain", (2, "Cy’s Pies"))
    table = referee.save(over(Move(LEAVE, (0,)), Move(RENAME, (1, "Bob")), renamed))
    ann, cy = referee.phone(table, None), referee.phone(table, 2)
    tablet = referee.tablet(table).press("Rematch")
    match = referee.match(tablet.seen["table"])
    assert [player.name for player in match.standings] == ["Bob", "Cy"]
    assert "Cy’s Pies" in tablet.text and "Cy  (you)" in cy.reload().text
    assert ann.reload().seen["table"] == tablet.seen["table"]
