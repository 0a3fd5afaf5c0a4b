"""Set-up offers the kit that was printed."""

import json
import re
from html import unescape

from referee.editions.reader import built_in


def test_a_kit_that_was_downloaded_sets_its_game_up(referee):
    printing = referee.open("page=print&game=leftovers").press("No, one-sided")
    printing.tap(*json.loads(unescape(re.search('<a[^>]*data-tap="([^"]*)"', printing.html)[1])))
    page = referee.open("page=new&game=leftovers")
    assert "The kit that you printed" not in page.text
    page.press("The printed kit", "The kit that you printed", "A first game", "Start")
    setup = referee.match(page.seen["table"]).setup
    assert [player.side for player in setup.players] == ["dairy", "meat"]
    assert not setup.house_rules["first-game"]


def test_the_sheet_alone_is_no_kit(referee):
    printing = referee.open("page=print&game=takeover").press("One sheet")
    assert "1 sheet" in printing.text and not re.search("<a[^>]*data-tap", printing.html)


def test_older_tables_are_only_for_a_kit_with_no_mark(referee):
    page = referee.open("page=new&game=lunch-rush")
    assert "version 1" not in page.press("The printed kit").text
    page.press("Match my kit", "Use the tables of version 1", "Start")
    assert referee.match(page.seen["table"]).setup.content == built_in("lunch-rush", 1).content


def test_a_wrong_mark_keeps_the_names_and_the_dialog(referee):
    page = referee.open("page=new&game=takeover").press("The printed kit")
    page.press("Match my kit", **{"name-0": "Ann"})
    assert "not the mark" in page.press("Match it", mark="").notice
    assert "not the mark" in page.press("Match it", mark="soup").notice
    page.press("Match it", mark="v1-2ec-a1").press("Start")
    setup = referee.match(page.seen["table"]).setup
    assert setup.players == (("Ann", "green"), ("Player 2", "purple"))
    assert setup.house_rules["executive"]
