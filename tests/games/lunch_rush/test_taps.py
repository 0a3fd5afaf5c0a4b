"""What a tap does and shows, through the real page and without a browser."""

import re

import pytest

from tests.games.lunch_rush.table import (
    ANN,
    BO,
    CONTENT,
    CY,
    DI,
    SIDES,
    Full,
    Scorekeeper,
    move_from,
)
from tests.tabs import Referee, plain
from tools.benchmarks.tap_counts_lunch_rush import count


@pytest.fixture
def referee(tmp_path):
    return Referee(tmp_path)


def tablet_at(referee, lunch):
    return referee.tablet(referee.save(lunch.match))


def state(referee, tab):
    return referee.match(tab.seen["table"]).state


def test_a_perfect_meal_is_two_taps_and_one_undo_takes_the_meal_back(referee):
    tablet = tablet_at(referee, Scorekeeper())
    hungers = [action for _, action in tablet.buttons() if action[0] == "play-all"]
    tablet.tap(*hungers[4]).press("Bo just right")
    assert state(referee, tablet).scores == (0, 5, 0)
    assert "5 served for a hunger of 5" in tablet.text
    assert "Bid! Who serves the customer?" in tablet.press("Undo").text
    tablet.press("Bo serves another meal", "Serve 3")
    assert state(referee, tablet).scores == (0, 3, 0)


def test_a_round_of_bids_is_a_tap_for_each_player_who_does_something(referee):
    tablet = tablet_at(referee, Full(6).play(4))
    tablet.press("Bo bids 9", "Di: Discard and draw", "Flo bids King", "No steal, and serve 4")
    assert state(referee, tablet).held == (6, 5, 6, 6, 6, 4)
    assert "Any jokers" in tablet.text


def test_a_phone_bids_only_its_own_cards_and_is_told_which_it_never_had(referee):
    table = referee.save(Full(sides=SIDES).play(4).match)
    phone = referee.phone(table, ANN)
    assert "not in deck" in phone.text and "none left" not in phone.text
    assert phone.play(*map(move_from, ("pass", "bid 9"))).notice == "That is another player’s move."
    assert referee.match(table).state.waiting == (ANN, BO, CY, DI)
    spent = referee.save(Full(2).play(4, *["bid 13"] * 4).match)
    assert "none left" in referee.phone(spent, ANN).text


def test_whole_lunches_take_few_taps():
    taps = count(games=1, seed=0)
    assert taps["Scorekeeper, a perfect meal"] == 2
    assert taps["Full referee, a round of bids"] < 4


def test_the_calculator_stacks_a_foil_and_takes_food_above_six(referee):
    tab = referee.open("page=calculator&game=lunch-rush").tap("pick", 5, 6)
    tab.press("More than 6, by house rule: more", "Silver Service", "Silver Service")
    assert "7 served for a hunger of 5: 5 − 2 = 3." in tab.text and "6 × 2 = 12." in tab.text
    tab.press(*["Silver Service"] * (CONTENT.foil["silver-service"].copies - 2))
    assert "× 2" in tab.text and "× 2" not in tab.press("Silver Service").text


MOMENTS = [
    (lambda: Full().play(5, "bid 9"), "pass, pass", ["customer stall-0"], ""),
    (
        lambda: Full().win(ANN, 5),
        "steal 2",
        ["stall-0 stall-2"],
        "Stolen! Cy takes Ann’s customer.",
    ),
    (
        lambda: Full(neutral_foils=True).win(ANN, 5).play("steal 2"),
        "foil 0 mall-cop",
        ["stall-2 stall-0"],
        "Mall Cop Ann takes the customer back for good.",
    ),
    (lambda: Full().seat(BO, 5), "serve 3 2", ["stall-1 dish-0", "stall-1 dish-1"], ""),
    (lambda: Full().serve(BO, 5, 5), "joker 0", [], "Joker! Ann rolls the hunger again."),
    (
        lambda: Full().serve(BO, 5, 5).play("joker 0"),
        1,
        [],
        "Chomps It’s coming out of my ears. to Worth −3, not +5",
    ),
    (
        lambda: Scorekeeper().customer(BO, 5, 4).play("joker"),
        6,
        [],
        "Chomps My burp had no ending. to Still worth +4",
    ),
    (
        lambda: Scorekeeper().play("served 1"),
        "die 5, serve 5",
        ["stall-1 dish-0"],
        "Chomps Fits like a warm sock. 5 for a hunger of Bo +5",
    ),
    (
        lambda: Scorekeeper(sides=SIDES).customer(BO, 3, None),
        "foil no-refunds",
        [],
        "No Refunds This customer cannot score below 0. "
        "The Lodger Where’s my food? No food for a hunger of Bo 0",
    ),
    (lambda: Full().play(5), "bid 9", [], ""),
]


@pytest.mark.parametrize(("lunch", "move", "trips", "words"), MOMENTS)
def test_each_moment_says_what_happened_and_travels_between_real_spots(
    referee, lunch, move, trips, words
):
    moves = move.split(", ") if isinstance(move, str) else [move]
    tablet = tablet_at(referee, lunch()).play(*map(move_from, moves))
    moment = tablet.frame["moment"] or ""
    assert " ".join(plain(moment).split()) == words
    assert re.findall('data-path="([^"]*)"', moment) == trips
    for name in [*" ".join(trips).split(), *re.findall('data-lands="([^"]*)"', moment)]:
        assert f'data-spot="{name}"' in tablet.frame["html"]
