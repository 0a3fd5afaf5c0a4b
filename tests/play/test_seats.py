"""A seat has one holder, and its secrets stay with it."""

import pytest

from referee.core.computers import Computer, seating
from referee.core.moves import Move
from referee.play.room import Device
from referee.play.seating import join
from tests.browser.leftovers import BLUFFER, CRUST, facing, stocked
from tests.games.lunch_rush.table import Scorekeeper
from tests.matches import played
from tests.play.test_computers import HARD, cards, dealt
from tests.server import new_match
from tests.tabs import Direct


def new_phone(referee, table, name="new"):
    join(referee.room, name, table)
    return Direct(referee, device=Device(name, False))


@pytest.fixture
def table(referee):
    """Ann has Milk, and Bo has Xyzzy."""
    return referee.save(facing(BLUFFER, CRUST))


def test_a_phone_gets_a_seat_with_secrets_only_when_the_tablet_agrees(referee, table):
    ann, tablet = referee.phone(table, 0), referee.tablet(table)
    first, second = (new_phone(referee, table, name).press("Bo") for name in ("first", "second"))
    assert "Phone 2" in second.text and "Xyzzy" not in first.text + second.text
    assert "Only the table’s tablet" in ann.tap("agree", "first", 1).notice
    assert "Phone 1 asks for Bo’s seat" in tablet.reload().text
    assert "Phone 1" not in tablet.press("No").text and "Who are you?" in first.reload().text
    assert "asks for" not in tablet.press("Yes, that is Bo").text
    assert "Xyzzy" in second.reload().text
    assert "Bo’s seat went from the tablet to a phone, with its secrets" in ann.reload().text


def test_a_seat_with_nothing_to_hide_is_taken_at_once_and_needs_no_answer(referee):
    table = referee.save(stocked(secret_armies=True))
    assert "(you)" in new_phone(referee, table).press("Bo").text
    tablet = referee.tablet(table)
    assert "Bo’s seat went from the tablet to a phone." in tablet.text
    assert "seat went" not in tablet.play(Move("fix-name", (0, "Anna"))).text


def test_a_phone_that_leaves_or_visits_another_table_has_to_ask_again(referee, table):
    ann, bo = referee.phone(table, 0), referee.phone(table, 1)
    assert "Who are you?" in bo.press("Menu", "Leave my seat").text
    assert "Bo’s seat went from a phone to the tablet" in ann.reload().text
    for each in (referee.save(new_match("takeover")), table):
        join(referee.room, "phone 0", each)
    assert "Ask the table" in ann.reload().press("Bo").text
    assert "Ann’s seat went from a phone" in referee.tablet(table).press("Log").text


def test_a_freed_seat_is_announced_and_its_secrets_wait_for_a_private_look(referee, table):
    ann, _ = referee.phone(table, 0), referee.phone(table, 1)
    tablet = referee.tablet(table).press("Phones", "Free Bo", "Close")
    assert "Xyzzy" not in tablet.play(Move("fix-name", (0, "Anna"))).text
    assert "Bo’s seat went from a phone to the tablet, with its secrets" in ann.reload().text


def test_undoing_a_hand_over_takes_the_seat_from_the_phone_and_says_so(referee):
    table = referee.save(facing(BLUFFER, CRUST).play(seating(1, HARD)))
    tablet = referee.tablet(table).play(seating(1, None))
    bo = referee.phone(table, 1)
    tablet.reload().press("Undo")
    assert "Bo (the computer)" in bo.reload().text
    assert "Bo’s seat went from a phone to the computer" in tablet.press("Log").text
    tablet.tap("redo")
    assert "Who are you?" in bo.reload().text


def test_a_phone_that_joins_late_is_not_told_old_news(referee, table):
    referee.phone(table, 1)
    referee.tablet(table).press("Menu", "Stand in for Bo")
    late = new_phone(referee, table).press("Just watch")
    assert "stood in" not in late.text and "stood in" in late.press("Log").text


def test_the_scorekeeper_says_where_a_phone_players_button_went(referee):
    referee.phone(table := referee.save(Scorekeeper().play("roll", 4).match), 1)
    tablet = referee.tablet(table)
    assert "Bo taps on their phone" in " ".join(tablet.text.split())
    assert ["play", "served", 1] not in [action for _, action in tablet.buttons()]


def test_the_replay_shows_what_the_seats_holders_may_see_now(referee):
    table = referee.save(facing(BLUFFER, CRUST).play(seating(1, HARD)).play(Move("end")))
    tablet = referee.tablet(table).play(seating(1, None))
    assert "Milk" not in tablet.press("Menu", "Replay", "End", "‹ Back").text


def test_a_fix_shows_nobody_a_computers_hand(referee):
    match = dealt()
    seat = match.prompt.seats[0]
    match = match.play(seating(seat, Computer("easy")))
    tablet = referee.tablet(referee.save(match))
    own = cards(tablet)
    tablet.tap("computer").tap("begin-fix", match.number + 1)
    assert "I am" not in tablet.text and "secrets stay hidden" in tablet.text
    assert "computer has that seat" in tablet.tap("peek", seat).notice
    assert cards(tablet) in ([], own)


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_tablet_that_one_person_plays_from_is_theirs(referee, is_dealt):
    start = new_match("lunch-rush", level="full", dealt=True)
    table = referee.save(played(start, 1) if is_dealt else start)
    bo, tablet, passes = referee.phone(table, 1), referee.tablet(table), 0
    while (match := referee.match(table)).number < 40:
        tab = (tablet if 0 in match.prompt.seats else bo).reload()
        if "I am Ann" in tab.text:
            passes += bool(tab.press("I am Ann"))
        tab.tap("roll") if match.prompt.weights else tab.play(
            match.prompt.moves[-(match.prompt.kind != "bid")]
        )
        assert (
            passes < is_dealt or len(cards(tablet.reload())) == referee.match(table).state.held[0]
        )
    assert passes == is_dealt
    log = tablet.press("Log").text
    assert "Bo passes." in log and "A choice was made" not in log
    assert cards(tablet.press("Close", "Menu", "Hide my secrets")) == []
