"""The lab's page says where its results came from, and when they no longer hold."""

from collections import Counter

import pytest

from referee.dashboard.pages.lab import page
from referee.lab.tally import Tally
from tests.tabs import Referee


class Finished:
    """A run that is over as soon as it starts."""

    is_over, failure, progress = True, "", (100, 100)

    def __init__(self, experiments, report):
        for experiment in experiments:
            experiment.check()
        self.experiments, self.tallies = experiments, [Tally() for _ in experiments]

    def stop(self):
        pass


@pytest.fixture
def referee(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "Run", Finished)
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
    assert lab.frame["follows"] == page.TOPIC and "Simulate" not in dict(lab.buttons())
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


def test_games_that_never_ended_are_given_no_length(referee):
    lab = referee.open("page=lab&game=takeover").press("Simulate")
    run = page.choices_of(referee.room, lab.visit.device, "takeover").run
    run.tallies = [Tally(games=20, finished=2, lengths=Counter({9000: 18, 40: 2}))]
    assert "18 of 20 games were given up" in lab.reload().text and "Half end" not in lab.text
