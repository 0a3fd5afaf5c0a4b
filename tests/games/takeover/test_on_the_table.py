"""The words of orders, and the list to check the board by."""

import pytest

from tests.games.takeover.table import ANN, BO, Table
from tests.matches import orders


def test_orders_gather_a_chains_tokens_and_take_them_off_first():
    table = Table().holding(ANN, "TN SC NC").holding(BO, "TX")
    before = table.match
    table.play("fix-count", ANN, 0).play("fix-state", "OH", BO).play("fix-state", "UT", BO)
    assert orders(before, table.match) == (
        "Take all Ann’s tokens off the board. Put Bo’s tokens on Ohio and Utah."
    )


def test_cards_go_back_one_by_one_unless_a_shuffle_is_shorter():
    table = Table()
    for card in (1, 2, 3):
        table.play("fix-card", card, "discards")
    before = table.match
    table.play("fix-shuffle", "now").play("fix-card", 2, "discards")
    assert (
        orders(before, table.match) == "Shuffle card 1 into the pile. Shuffle card 3 into the pile."
    )
    before = table.play("fix-card", 1, "discards").play("fix-card", 3, "discards").match
    table.play("fix-shuffle", "now").play("fix-card", 4, "discards")
    assert orders(before, table.match) == "Shuffle the discards into the pile. Discard card 4."


@pytest.mark.parametrize("executive", [False, True])
def test_check_the_table_lists_every_pawn_token_and_card(executive):
    table = Table(executive=executive).holding(ANN, "TN SC NC").play("fix-corner", 13, ANN)
    table.play("fix-card", 22, BO).play("fix-card", 4, "discards").play("fix-leave", 2)
    ann = ("Pawn on square 28, Home", "3 in the US: North Carolina, South Carolina and Tennessee")
    assert table.whereabouts == {
        "Ann (Whataburger)": (*ann, "Europe: Italy", *["Leads the South"] * executive),
        "Bo (Chick-fil-A)": (
            "Pawn on square 19, Home",
            "None in the US",
            "Keeps card 22, Legal Eagle",
        ),
        "Order Takeout": ("25 cards in the pile", "In the discards: 4"),
    }
