"""A fix to an earlier entry, while phones are at the table."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from tests.server import new_match
from tests.tabs import Direct


@pytest.fixture
def table(referee):
    """Takeover, with Ann to roll."""
    return referee.save(new_match("takeover").replay([(die(5),), (die(2),)]))


def test_phones_see_a_fix_and_wait_for_it(referee, table):
    ann = referee.phone(table, 0)
    tablet = referee.tablet(table).press("Log", "Fix entry 2")
    assert "Play goes on after that" in ann.play(die(2)).notice
    assert "The host is fixing an earlier entry" in ann.text and "Roll for me" not in ann.text
    tablet.play(die(3)).press("Review", "Keep this fix")
    assert "The host fixed entry 2" in ann.reload().text
    ann.play(die(2))
    assert referee.match(table).entries() == [(die(face),) for face in (5, 3, 2)]


def test_a_tap_meant_for_a_fix_that_has_gone_is_nobodys_roll(referee, table):
    tablet = referee.tablet(table).press("Log", "Fix entry 2")
    laptop = referee.tablet(table)
    laptop.visit.device = laptop.visit.device._replace(id="laptop")
    laptop.reload().press("Cancel that fix")
    assert "not counted" in tablet.play(die(3)).notice
    assert referee.match(table).number == 2


def test_a_phone_can_undo_its_own_entry_after_a_fix(referee, table):
    ann = referee.phone(table, 0).play(die(2))
    referee.tablet(table).press("Log", "Fix entry 2").play(die(3)).press("Review", "Keep this fix")
    assert ann.reload().press("Undo").seen["number"] == 2


def test_an_arabic_name_turns_no_numbers_round(referee, table):
    tablet = referee.tablet(table).play(Move("fix-name", (0, "ليلى أحمد"))).play(die(2))
    for text in (tablet.text, tablet.press("Log", "Fix entry 2", "Remove it").text):
        # Her card in the strip of players has the name alone.
        assert text.count("ليلى") - 1 == text.count("\u2068ليلى أحمد\u2069") > 1
    tablet.press("Cancel").play(Move("fix-name", (1, "ليلى أحمد")))
    assert "\u2068ليلى أحمد\u2069" in tablet.notice
    assert "<bdi>ليلى أحمد</bdi>" in Direct(referee).html
