"""Lunch Rush, played through the screen."""

from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.dice import die
from referee.core.moves import Move
from tests.browser.inspection import scrolling_parts
from tests.chromium import PHONE
from tests.games.lunch_rush.table import ANN, BO, CY, Full, Scorekeeper
from tests.server import new_match


@pytest.fixture
def tablet(server, device):
    def open_table(match, *size, **options):
        return device(server.host_link(page="table", table=server.save(match)), *size, **options)

    return open_table


def taps(device, *whats):
    for what in whats:
        device.tap(what)
        assert not device.notice


def scores(device):
    return device.page.locator(".player .who b").all_inner_texts()


def words(device, selector):
    return " ".join(device.text(selector).split())


def test_a_scorekeepers_lunch_from_set_up_to_the_winner(server, device):
    host = device(server.host_link(page="new", game="lunch-rush"), streamlit=True)
    host.type_names("Ann", "Bo")
    taps(host, "Restaurant decks", "Start", Move("first", (ANN,)))
    assert "Ann: Rolls next" in words(host, ".stalls")

    before = host.taps
    taps(host, ("play-all", 0, "roll", 1, "die", 2), "Bo serves another meal", "Serve 6")
    assert (host.taps - before, scores(host)) == (3, ["0", "−2"])
    assert "6 served for a hunger of 2: 2 − 4 = −2" in words(host, ".ruling")
    assert "On average 1, which is 3 more" in words(host, ".outlook")

    taps(host, "Joker", die(4), "Foil…", "Nameless Hunger")
    assert scores(host) == ["0", "6"]
    taps(host, "Undo")
    assert scores(host) == ["0", "2"]

    hunger = ("play-all", 0, "roll", 1, "die", 3)
    taps(host, "Back", hunger, "Walked out", hunger, Move("served", (ANN,)), "No food")
    taps(host, "Last customer")
    host.page.reload()
    host.wait_for("is the last.")
    taps(
        host, "Roll on screen", die(5), Move("served", (ANN,)), "Mystery Meat", die(5), "End lunch"
    )
    assert "Ann and Bo share the win" in words(host, ".ask")
    host.tap("See the board")
    chart = host.page.locator(".plot").get_attribute("aria-label")
    assert chart.endswith("Ann 0, 0, 0, −3, 2; Bo 0, 2, 2, 2, 2")
    assert server.match(host.table).outcome.winners == (ANN, BO)


def test_a_whole_lunch_under_the_full_referee(server, tablet):
    host, rng = (
        tablet(new_match("lunch-rush", ("Ann", "Bo", "Cy", "Di", "Ed"), level="full")),
        Random(1),
    )
    table, kinds = host.table, set()
    while prompt := (match := server.match(table)).prompt:
        move = draw(prompt, rng)
        if move.kind == "pass" and prompt.kind != "bid":
            move = Move("nobody", (prompt.kind,))
        kinds.add(move.kind)
        taps(host, move)
        assert not scrolling_parts(host)
    assert kinds >= {"bid", "pass", "discard", "steal", "serve", "joker", "nobody"}
    assert match.outcome.reason in words(host, ".ask")
    assert scores(host) == [str(score).replace("-", "−") for score in match.state.scores]


def test_the_full_referee_counts_down_the_cards_and_offers_none_that_cannot_exist(tablet):
    host = tablet(Full(2).play(4, *["bid 13"] * 4).match)
    assert host.find("Ann bids King").is_disabled()
    assert "Deck 42 Steals unseen 4 Jokers unseen 2" in words(host, ".signs")
    taps(host, "Ann bids 8", "Bo passes", "Bo steals", "Ann steals", "Bo steals", "Ann steals")
    assert "Steals unseen 0" in words(host, ".signs")
    assert "No steals are left" in words(host, ".ruling")


def test_any_combination_is_served_card_by_card_or_by_its_total(tablet):
    host = tablet(Full(any_meal=True).seat(ANN, 5).match)
    taps(host, "Several cards…", "Add 1", "Add 3", "Serve 1 + 3", "No jokers")
    assert scores(host)[ANN] == "4"
    host = tablet(Scorekeeper(any_meal=True).play("served 0", 6).match)
    taps(host, "More than 6…", Move("serve", (9,)))
    assert scores(host)[ANN] == "3"


def test_a_neutral_foil_is_played_by_whoever_holds_it(server, tablet):
    host = tablet(Full(neutral_foils=True).serve(ANN, 4, 4).match)
    taps(host, "Foil…", "Cy’s", "Food Critic", "No jokers")
    assert scores(host)[ANN] == "8"
    assert "Cy plays Food Critic" in server.match(host.table).previous.rulings[0].text


def test_a_phone_is_offered_only_its_own_steal(server, device):
    table = server.save(Full().win(ANN, 5).match)
    phone = device(server.join_link(table), PHONE)
    phone.tap("Cy")
    assert words(phone, ".ask").endswith("Bo has the first chance. Cy steals")
    taps(phone, "Cy steals")
    assert server.match(table).state.holder == CY


def test_the_calculator_scores_a_customer(server, device):
    host = device(server.host_link(page="calculator", game="lunch-rush"))
    taps(host, ("pick", 2, -1), ("pick", 2, 6), "Food Critic")
    assert words(host, ".verdict").startswith("−4 6 served for a hunger of 2: 2 − 4 = −2. Food")
    taps(host, "Next customer", "No food", ("pick", 3, 0))
    assert words(host, ".verdict").startswith("−3 No food for a hunger of 3")
