"""From the editor, Play and Print open on the side that was added."""

import pytest

from tests.tabs import Referee


def with_a_side(referee, game, table):
    editor = referee.open("page=editions").tap("copy", game, "").tap("show", table).tap("add")
    return editor.tap("set", "id", "ours").tap("set", "name", "Our Own")


@pytest.mark.parametrize(("game", "table"), [("lunch-rush", "restaurants"), ("takeover", "chains")])
def test_play_seats_it(tmp_path, game, table):
    referee = Referee(tmp_path)
    tab = with_a_side(referee, game, table).press("Play", "Start")
    assert referee.match(tab.seen["table"]).setup.players[0].side == "ours"


@pytest.mark.parametrize("label", ["Classic deck", "A first game"])
def test_the_classic_deck_can_still_be_played(tmp_path, label):
    referee = Referee(tmp_path)
    tab = with_a_side(referee, "lunch-rush", "restaurants").press("Play", label, "Start")
    assert referee.match(tab.seen["table"]).setup.house_rules["decks"] == "classic"


def test_five_players_keep_the_classic_deck(tmp_path):
    referee = Referee(tmp_path)
    referee.open("page=new&game=lunch-rush").tap("party", *"ABCDE")
    tab = with_a_side(referee, "lunch-rush", "restaurants").press("Play", "Start")
    assert referee.match(tab.seen["table"]).setup.house_rules["decks"] == "classic"


def test_print_offers_its_cards_even_if_it_was_opened_before(tmp_path):
    referee = Referee(tmp_path)
    editor = referee.open("page=editions").tap("copy", "lunch-rush", "")
    printing = referee.open(editor.frame["address"]).press("Print")
    assert "Playing as" not in printing.text
    editor.tap("add").tap("set", "name", "Our Own")
    assert "Our Own" in printing.reload().text.partition("Playing as")[2].partition("  ")[0]
    assert "Playing as" not in printing.press("Classic deck").text
