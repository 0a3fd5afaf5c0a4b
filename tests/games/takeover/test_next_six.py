"""The six squares ahead of whoever is to roll, as a screen reader has them."""

import re

import htpy as h

from referee.dashboard.games.takeover.landings import next_six
from tests.games.takeover.table import ANN, BO, Table


def read_out(table):
    return re.findall('class="unseen">(.*?)<', str(h.div[next_six(table.state)]))


def test_each_says_where_it_is_and_what_would_happen():
    assert read_out(Table().having(2, 1).put(ANN, 29).put(BO, 32)) == [
        "1 ahead: square 30, Order Takeout. Draw a card.",
        "2 ahead: square 31, Lose a restaurant. Nothing happens.",
        "3 ahead: square 32, Plant 2. Battle Bo (42%). Plant 2 restaurants.",
        "4 ahead: square 33, France. Take the corner.",
        "5 ahead: square 34, Order Takeout. Draw a card.",
        "6 ahead: square 35, Cook off. Nothing happens.",
    ]


def test_an_even_roll_goes_nowhere_until_the_pawn_has_left_home():
    assert ["stays at home" in words for words in read_out(Table())] == [False, True] * 3
    assert not any("stays at home" in words for words in read_out(Table(quick_start=True)))
