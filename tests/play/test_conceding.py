"""Conceding is a recorded loss, and is offered once."""

import pytest

from referee.core.computers import Computer, seating
from referee.core.moves import Move
from referee.games import PACKAGES
from tests.games.leftovers.table import Table
from tests.matches import played
from tests.server import new_match
from tests.store.wins import wins


@pytest.mark.parametrize("game", PACKAGES)
def test_the_leader_who_concedes_loses_and_is_there_for_the_rematch(referee, game):
    match = played(new_match(game), 20)
    seat = max((0, 1), key=lambda seat: match.standings[seat].score)
    phone = referee.phone(table := referee.save(match), seat)
    assert "only for themselves" in phone.play(Move("fix-concede", (1 - seat,))).notice
    phone.press("Menu", "Concede", f"{match.standings[seat].name} concedes")
    over = referee.match(table)
    assert (over.outcome.winners, over.standings) == ((1 - seat,), match.standings)
    assert sorted(wins(referee.room.store).values()) == [[1, 0], [1, 1]]
    assert referee.tablet(table).press("Rematch").seen["table"] != table


def test_the_rest_play_on_and_nobody_concedes_for_a_computer(referee):
    match = played(new_match("takeover", ("Ann", "Bo", "Cy")), 20).play(
        seating(2, Computer("easy"))
    )
    tablet = referee.tablet(table := referee.save(match))
    assert "Only a person" in tablet.play(Move("fix-concede", (2,))).notice
    tablet.press("Menu", "Concede", "Bo concedes")
    assert [player.playing for player in referee.match(table).standings] == [True, False, True]


def test_it_is_offered_once_and_only_to_the_hopeless(referee):
    table = Table("bread", "meat crawling; meat; fruit; fruit; fruit", actions=0)
    table.bank(1, 200)
    tablet = referee.tablet(referee.save(table.match))
    assert "It looks bleak" in tablet.text and "It looks bleak" in tablet.reload().text
    assert "bleak" not in tablet.press("End turn").text
    assert "bleak" not in tablet.press("End turn").text and "Ann has 1 action" in tablet.text
