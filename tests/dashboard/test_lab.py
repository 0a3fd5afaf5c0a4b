"""The lab's page says where its results came from, and when they no longer hold."""

import csv
import re
from collections import Counter
from urllib.parse import unquote

import pytest

from referee.dashboard.pages.lab import bench
from referee.dashboard.parts.offers import offered
from referee.lab.tally import Tally
from tests.tabs import Referee


class Finished:
    """A run that is over as soon as it starts."""

    is_over, failure = True, ""

    def __init__(self, experiments, report):
        for experiment in experiments:
            experiment.check()
        self.experiments, self.tallies = experiments, [self.tally(e.games) for e in experiments]

    @staticmethod
    def tally(games):
        seats = Counter({("seat", 0): games, ("seat", 1): games})
        won = Counter({("seat", 0): 45 * games, ("seat", 1): 15 * games})
        return Tally(games, games, lengths=Counter({12: games}), played=seats, won=won)

    def stop(self):
        pass


@pytest.fixture
def referee(tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "Run", Finished)
    return Referee(tmp_path)


def test_results_are_out_of_date_after_an_edit_and_good_again_after_its_undo(referee):
    name = referee.room.library.copy("takeover")
    lab = referee.open(f"page=lab&game=takeover&edition={name}").press("15 rounds", "Simulate")
    assert "Done" in lab.text and f"“{name}” , beside “Built-in”: 2 players" in lab.text
    assert "The designers’ game · Round limit: 15 rounds" in lab.text
    before = referee.room.changes.stamp(lab.frame["follows"])
    editor = referee.open(f"page=editions&edition={name}").tap("show", "cards", 0)
    editor.tap("step", "amount", 1)
    assert referee.room.changes.stamp(lab.frame["follows"]) > before
    assert "Done" not in lab.reload().text and "has been edited since" in lab.text
    editor.tap("undo")
    assert "Done" in lab.reload().text
    assert "not for “Built-in”" in lab.press("Built-in").text


def test_the_page_waits_for_an_edition_that_is_half_typed(referee):
    name = referee.room.library.copy("takeover")
    lab = referee.open(f"page=lab&game=takeover&edition={name}").press("Simulate")
    assert "500 games each" in lab.text
    editor = referee.open(f"page=editions&edition={name}").tap("show", "cards", 0)
    editor.tap("set", "amount", "99")
    assert "99 is too high" in lab.reload().text and "Done" not in lab.text
    assert lab.frame["follows"] == bench.TOPIC and "Simulate" not in dict(lab.buttons())
    editor.tap("undo")
    assert "Done" in lab.reload().text
    assert "Saved as you type" in lab.press("Edit this edition").text


@pytest.mark.parametrize(
    ("label", "what"), [("3", "players"), ("Bold", "bots"), ("Even shelves", "house rules")]
)
def test_results_are_out_of_date_under_other_choices(referee, label, what):
    lab = referee.open("page=lab&game=leftovers").press("Simulate", "2,000")
    assert "Done" in lab.text
    assert f"The {what} have changed" in lab.press(label).text
    assert "Open fridge · No house rules" in lab.text
    assert "Done" in lab.press("Simulate again").text


def test_only_house_rules_that_change_a_bots_game_are_offered(referee):
    takeover = referee.open("page=lab&game=takeover").text
    assert "Home needs an exact roll" in takeover
    assert "Who picks the states" not in takeover and "Roll it out" not in takeover
    lunch = referee.open("page=lab&game=lunch-rush").text
    assert "Scorekeeper" not in lunch and "Real cards" not in lunch


def test_no_choice_that_is_hidden_or_impossible_stops_a_run(referee):
    lab = referee.open("page=lab&game=lunch-rush")
    lab.press("Classic deck", "Two classic decks", "Restaurant decks", "Simulate")
    assert "Restaurant decks · No house rules" in lab.text
    lab.tap("players", 6).press("Simulate")
    assert "Classic deck · Two classic decks" in lab.text and "Done" in lab.text
    assert "Restaurant decks" not in [label for label, _ in lab.buttons()]


def test_games_that_never_ended_are_given_no_length(referee, monkeypatch):
    endless = Tally(games=20, finished=2, lengths=Counter({9000: 18, 40: 2}))
    monkeypatch.setattr(Finished, "tally", lambda *_: endless)
    lab = referee.open("page=lab&game=takeover").press("Simulate")
    assert "18 of 20 games were given up" in lab.text and "Half end" not in lab.text


def test_results_and_choices_outlive_a_restart(referee, tmp_path):
    name = referee.room.library.copy("takeover")
    lab = referee.open(f"page=lab&game=takeover&edition={name}").press("3", "15 rounds", "Simulate")
    referee.room.close()
    again = Referee(tmp_path).open("page=home").press("Balance lab")
    assert again.html == lab.html and "Done" in again.text and "75.0%" in again.text


def test_a_run_that_a_restart_cut_short_shows_as_stopped(referee, tmp_path, monkeypatch):
    monkeypatch.setattr(Finished, "is_over", False)
    monkeypatch.setattr(Finished, "tally", lambda *_, tally=Finished.tally: tally(40))
    assert "Playing: 40 of 500" in referee.open("page=lab&game=takeover").press("Simulate").text
    assert "Stopped: 40 of 500" in Referee(tmp_path).open("page=lab").text


def test_home_opens_the_lab_on_the_game_that_is_running(referee, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Finished, "is_over", False)
        referee.open("page=lab&game=takeover").press("Simulate")
    referee.open("page=lab&game=lunch-rush").press("Simulate")
    lab = referee.open("page=home").press("Balance lab")
    assert lab.frame["address"] == "page=lab&game=takeover"


def test_the_download_names_the_game_the_edition_and_the_rules(referee):
    name = referee.room.library.rename(referee.room.library.copy("takeover"), "=Town")
    lab = referee.open(f"page=lab&game=takeover&edition={name}").press("15 rounds", "Simulate")
    token, file = re.search(r'offer/(\w+)/([^"]*)"[^>]*>Download the figures', lab.html).groups()
    rules, title = "The designers’ game · Round limit: 15 rounds", lab.visit.game.title
    assert unquote(file) == (
        f"{title} - =Town - 2 players - The designers’ game, Round limit 15 rounds.csv"
    )
    rows = list(csv.reader(offered(token).make().decode("utf-8-sig").splitlines()))
    assert rows[1][:9] == [
        *(title, "'=Town", "2", "sensible", rules, "500"),
        *("Wins by turn order", "Seat 1", "0.75"),
    ]
    assert rows[-1][1] == "Built-in"
