"""Customers keep their names, say something new about each meal, and review it truthfully."""

import re
from random import Random

import pytest

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.feeding import Fed
from referee.dashboard.games.lunch_rush.remarks import REMARKS
from referee.games.lunch_rush.chances import NOBODY
from tests.games.lunch_rush.table import ANN, BO, CY, Full, Scorekeeper, move_from
from tests.tabs import Referee, plain


@pytest.fixture
def referee(tmp_path):
    return Referee(tmp_path)


def play(tab, *moves):
    for move in moves:
        assert not tab.play(move_from(move)).notice
    return tab


def serve(tab, seat, hunger, food):
    return play(tab, f"served {seat}", hunger, f"serve {food}" if food else "no-food")


def words(pattern, markup):
    return [" ".join(plain(found).split()) for found in re.findall(pattern, markup)]


def name(tab):
    return words('class="tag">(.*?)</b>', tab.html)[0]


def says(tab):
    return words('class="bubble">(.*?)</p>', tab.html)[0]


@pytest.mark.parametrize(
    ("hunger", "food", "how", "face"),
    [
        (4, 4, Fed.JUST_RIGHT, "delighted"),
        (4, 2, Fed.TOO_LITTLE, "starved"),
        (4, 1, Fed.FAR_TOO_LITTLE, "starved"),
        (1, 3, Fed.TOO_MUCH, "stuffed"),
        (1, 4, Fed.FAR_TOO_MUCH, "stuffed"),
        (1, 0, Fed.NOTHING, "starved"),
    ],
)
def test_the_face_and_the_line_suit_the_meal_wherever_it_is_shown(referee, hunger, food, how, face):
    tablet = serve(referee.tablet(referee.save(Scorekeeper().match)), BO, hunger, food)
    calculator = referee.open("page=calculator&game=lunch-rush").tap("pick", hunger, food)
    for markup in (tablet.html, tablet.frame["moment"], calculator.html):
        assert f"hunger-{hunger}-{face}.svg" in markup
    assert {says(tablet), says(calculator)} <= {*map(str, REMARKS[how])}
    assert says(tablet) in plain(tablet.frame["moment"]) and name(tablet) in tablet.frame["moment"]


@pytest.mark.parametrize("perfect", [0, 0.5, 1])
def test_forty_customers_share_no_name_and_no_line(referee, perfect):
    tablet, rng, heard = referee.tablet(referee.save(Scorekeeper().match)), Random(1), []
    for _ in range(40):
        hunger = rng.randint(1, 6)
        serve(tablet, BO, hunger, hunger if rng.random() < perfect else rng.randint(0, 6))
        heard += name(tablet), says(tablet)
    assert len(set(heard)) == 80


def test_a_line_that_a_joker_cut_short_is_not_the_next_customers(referee):
    tablet = serve(referee.tablet(referee.save(Scorekeeper().match)), BO, 4, 4)
    first = says(tablet)
    assert says(serve(play(tablet, "joker", 1), BO, 4, 4)) != first


def test_a_name_lasts_from_arrival_to_review_on_every_device(referee):
    table = referee.save(Full().play(5).match)
    tablet = referee.tablet(table)
    arrived = name(tablet)
    play(tablet, "bid 9", "pass", "pass", Move("fix-name", (BO, "Zebedee")))
    play(tablet, NOBODY["steal"], "serve 5", "joker 1", 2)
    assert arrived in tablet.frame["moment"] and "hunger-2-stuffed" in tablet.frame["moment"]
    play(tablet, NOBODY["joker"])
    replay = referee.open(f"page=table&table={table}&step={referee.match(table).number}")
    for tab in (tablet, referee.phone(table, CY), replay):
        assert (name(tab), says(tab)) == (arrived, says(tablet))
    assert f"{arrived} wanted 2, got 5" in " ".join(play(tablet, "fix-call now").text.split())


def test_each_restaurant_is_reviewed_by_its_best_and_worst_fed(referee):
    tablet = referee.tablet(referee.save(Scorekeeper().match))
    meals = ((ANN, 3, 4), (ANN, 6, 1), (BO, 2, 0), (ANN, 5, 5), (ANN, 2, 2))
    names = [name(serve(tablet, *meal)) for meal in meals]
    ann, bo, cy = words("<article.*?</article>", play(tablet, "walked-out", "end deck").html)
    assert "3.5 2 of 4 fed just right" in ann
    assert f"{names[3]} wanted 5, got 5" in ann and f"{names[1]} wanted 6, got 1" in ann
    assert "0.0" in bo and f"{names[2]} wanted 2, got nothing" in bo and bo.count("“") == 1
    assert "Not rated" in cy and "inspector" in cy
    assert "<article" not in tablet.press("See the board").html
    assert "<article" in tablet.press("Read the reviews").html


def test_six_perfect_restaurants_get_twelve_different_quotations(referee):
    lunch = Scorekeeper(6)
    for number in range(12):
        lunch.customer(number % 6, 3, 3)
    tablet = referee.tablet(referee.save(lunch.play("end deck").match))
    assert len(set(words("<blockquote>(.*?)</blockquote>", tablet.html))) == 12
