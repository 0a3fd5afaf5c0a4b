"""The events of the worked examples, and of each kind of moment."""

import pytest

from referee.core.events import Ended
from referee.games.takeover.events import (
    Closed,
    Contested,
    Drew,
    LeadChanged,
    Moved,
    Planted,
    ReachedTen,
    Saved,
    TakenOver,
    WalkedOver,
    WentBankrupt,
)
from referee.games.takeover.odds import NO_EDGE, Edge
from referee.games.takeover.regions import NORTHEAST, SOUTHWEST
from tests.games.takeover.table import ANN, BO, CORNERS, GREEN, ORANGE, Table, deck, square

QUIET, PLANT = square("plain", GREEN), square("plain", ORANGE)


def contest(*dice, lead=None):
    """For Germany, rolled out as the examples are."""
    table = Table(executive=bool(lead), roll_it_out=True).play("fix-corner", 1, BO)
    return (table.leading(*lead) if lead else table).land(1).roll(*dice).events


def empire(states, corners, **rules):
    """The last corner is taken by landing on it."""
    table = Table(**rules).having(states)
    for number in CORNERS[1:corners]:
        table.play("fix-corner", number, ANN)
    return table.land(1).events


def third_in_the_south(bos):
    table = Table(executive=True).holding(ANN, "TN SC").holding(BO, bos)
    return table.land(PLANT).play("plant", "NC").events


def fought(dice, won, edge=NO_EDGE):
    return Contested(ANN, BO, "europe", dice, edge, won), *[TakenOver(ANN, BO, 0)] * won


TAKES_GERMANY = (Moved(ANN, 39, 0), Planted(ANN, (0,)))
EXAMPLES = [
    (lambda: contest(5, 2, 4), fought((5, 2, 4), True)),
    (lambda: contest(4, 4, 1), fought((4, 4, 1), True)),
    (lambda: contest(3, 1, 6), fought((3, 1, 6), False)),
    (lambda: contest(3), ()),
    (lambda: empire(6, 2), TAKES_GERMANY),
    (lambda: empire(8, 3), (*TAKES_GERMANY, Ended((ANN,)))),
    (lambda: third_in_the_south("GA FL"), (Planted(ANN, ("NC",)), LeadChanged("south", ANN, None))),
    (
        lambda: third_in_the_south("GA FL AL"),
        (Planted(ANN, ("NC",)), LeadChanged("south", None, BO)),
    ),
    (lambda: contest(3, 4, 2, lead=(ANN, SOUTHWEST)), fought((3, 4, 2), True, Edge(2, False))),
    (lambda: contest(4, 4, 1, lead=(BO, NORTHEAST)), fought((4, 4, 1), False, Edge(0, True))),
    (lambda: empire(8, 3, executive=True), TAKES_GERMANY),
]


@pytest.mark.parametrize(("play", "due"), EXAMPLES)
def test_the_events_of_contests_wins_and_leads(play, due):
    assert play() == due


def test_a_card_is_drawn_and_then_acts():
    table = Table(content=deck(("plant", 2), "cancel-bankrupt", "lose")).draw(1)
    assert table.events == (Drew(ANN, 1), Planted(ANN, ("TX", "LA")))
    assert table.draw(2).events == (Drew(ANN, 2),)
    assert table.draw(3).events[1:] == (Closed(ANN, ("LA",)),)
    assert table.land(square("bankrupt")).events[1:] == (Saved(ANN, 2),)
    assert table.land(square("bankrupt")).events[1:] == (WentBankrupt(ANN, ("TX",)),)


def test_a_walkover_that_plants_the_tenth():
    events = Table().having(9).put(BO, QUIET).land(QUIET).roll(4).events
    assert (events[0], events[2:]) == (WalkedOver(ANN, 4, True), (ReachedTen(ANN),))
