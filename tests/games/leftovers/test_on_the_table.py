"""The words of orders, and the list to check the fridge by."""

from referee.games.leftovers import GAME
from tests.games.leftovers.table import CRISPER, SALAD, TOP, Table
from tests.matches import orders


def test_a_turns_orders_leave_out_what_the_tablet_keeps_and_what_cancels_out():
    table = Table(f"{SALAD}; bread", "bread")
    before = table.match
    table.attack("A1", table.fresh(TOP), 5, 3)
    assert orders(before, table.match) == "Swap top shelf 1 for a dairy card, with Ann’s marker."
    table.taint(face=1)
    assert orders(before, table.match) == "Take top shelf 1 off the board."


def test_a_shuffle_and_its_undoing_name_every_card_that_closes_up():
    table = Table(f"{SALAD}; bread; bread", "bread")
    table.clear(CRISPER)
    before = table.match
    table.play("shuffle", "A1", CRISPER)
    there = "Move top shelf 4 to crisper 1 and top shelf 5–6 to top shelf 4–5."
    back = "Move crisper 1 to top shelf 4 and top shelf 4–5 to top shelf 5–6."
    assert (orders(before, table.match), orders(table.match, before)) == (there, back)


def test_the_check_lists_each_slot_and_keeps_secrets():
    table = Table(f"{SALAD}; bread", "bread", secret_armies=True)
    table.attack("A1", table.fresh(TOP), 1, 5)
    table.play("fix-remove", "A2", "now")
    table.play("fix-remove", 1, "now")
    own, rivals = (
        {str(place): (*map(str, lines),) for place, lines in GAME.whereabouts(view)}
        for view in (GAME.view(table.state, seat) for seat in (0, 1))
    )
    fresh = ("1: Cottage cheese, fresh dairy", "2: empty", "3: unexplored")
    assert own["Top shelf"] == (*fresh, "4: Ann’s A1")
    assert rivals["Top shelf"] == (*fresh, "4: Ann’s secret food")
    assert own["Crisper"] == ("1 to 3: unexplored",)
