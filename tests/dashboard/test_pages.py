"""The pages around a game, and what every host does with a tap."""

import json

import pytest

from referee.core.dice import die
from referee.dashboard.pages import home
from referee.dashboard.pages.downloads import download_at
from referee.games import PACKAGES, get_game
from referee.store.backups import back_up
from tests.server import new_match
from tests.store.saving import called, game, tamper
from tests.tabs import TABLET


def test_a_refused_start_loses_nothing_that_was_typed_even_to_a_restart(referee, restart):
    tablet = referee.open("page=new&game=takeover").press(
        "Start", **{"name-0": "Ann", "name-1": "ann"}
    )
    assert "Two players are called" in tablet.notice
    assert 'value="ann"' in restart().open("page=new&game=takeover").frame["html"]


def test_a_tap_that_is_sent_again_counts_once_and_leads_to_the_same_page(referee):
    first, again = (referee.open("page=new&game=lunch-rush") for _ in range(2))
    for tab in (first, again):
        tab.answer(tab.send_tap("start", tap_id="the same tap"))
    assert first.seen == again.seen != {}
    assert len(referee.room.store.history.shelf("playing")) == 1
    assert "Player 2" in first.press("Menu", "‹ Home", "Resume").text


def test_half_an_emoji_in_a_name_is_no_fault(referee):
    tablet = referee.open("page=new&game=takeover").press("Start", **{"name-0": "Ann \ud83c"})
    assert referee.match(tablet.seen["table"]).standings[0].name == "Ann ?"


def test_abandoned_examples_leave_a_real_game_first_on_the_home_page(referee):
    referee.save(new_match("takeover", ("Uma", "Vic")))
    for game_id in PACKAGES:
        referee.open().tap("learn", game_id)
    text = referee.open().text
    assert text.index("Uma") < text.index("Resume") and text.count("guided example") <= 1


@pytest.mark.parametrize("game_id", PACKAGES)
def test_show_me_plays_a_guided_game_to_its_win(referee, game_id):
    rules = get_game(game_id)
    tablet, lessons = (
        referee.open().press(f"Learn to play {rules.title}"),
        rules.guided_game().lessons,
    )
    for step, lesson in enumerate(lessons, 1):
        assert lesson.text in tablet.text and f"step {step} of {len(lessons)}" in tablet.text
        tablet.press("Show me")
    assert " wins!" in tablet.text
    assert "Who is playing?" in tablet.press("Start a real game").text


def test_one_tap_seats_the_latest_party_that_the_game_has_room_for(referee):
    three, five = ["Uma", "Vic", "Wes"], ["Ann", "Bo", "Cy", "Dee", "Eve"]
    referee.save(new_match("takeover", three))
    referee.save(new_match("takeover", five))
    for game_id, party in (("lunch-rush", five), ("leftovers", three)):
        table = (
            referee.open(f"page=new&game={game_id}").press("Same players", "Start").seen["table"]
        )
        assert [player.name for player in referee.match(table).setup.players] == party


def test_the_lab_offers_no_house_rule_that_it_would_overrule(referee):
    lab = referee.open("page=lab&game=lunch-rush")
    assert "Scorekeeper" not in lab.text
    assert 'aria-pressed="true">Restaurant decks' in lab.frame["html"]


def test_the_bin_labels_other_versions_swaps_them_and_can_be_emptied(referee):
    table = referee.save(called(game(20)))
    referee.room.store.games.rewrite(table, 1, called(game(8, seed=1)))
    tablet = referee.open("page=history&shelf=deleted")
    assert "Another version of a game" in tablet.text
    tablet.press("Use this version instead")
    assert referee.match(table).entries() == called(game(20)).entries()
    assert "cannot be undone" in tablet.press("Empty the bin").text
    assert "Another version" in tablet.press("Keep them").text
    assert "The bin is empty" in tablet.press("Empty the bin", "Erase 1 game").text
    assert tablet.notice == "1 game erased."


def test_a_game_that_no_longer_replays_is_read_exported_and_repaired(referee, restart):
    table = referee.save(over := called(game(30)))
    phone = referee.phone(table, 0)
    back_up(referee.room.store)
    tamper(referee.room.folder, "UPDATE entries SET digest = 'other' WHERE number = 9")
    later = restart()
    tablet = later.tablet(table)
    for part in ("Entry 9 no longer", over.outcome.reason, over.after(20).rulings[0].text):
        assert part in tablet.text
    assert "cannot be played on" in tablet.play(die(1)).notice
    assert (
        len(json.loads(download_at(later.room, TABLET, f"game/{table}").data)["log"]) == over.number
    )
    phone.visit.venue = later.venue
    assert "Ask the host" in phone.reload().text and phone.tap("repair").notice
    assert f"as far as entry {over.number}" in tablet.press("Repair it").notice
    assert over.outcome.reason in phone.reload().text


def test_an_import_says_when_the_game_is_here_already(referee, tmp_path):
    table = referee.save(game(5))
    (file := tmp_path / "game.json").write_bytes(
        download_at(referee.room, TABLET, f"game/{table}").data
    )
    tablet = referee.open("page=backups").upload("Import", file)
    assert (tablet.seen["table"], tablet.notice) == (table, "This game was here already.")
    tablet.play(game(6).entry[0]).reload("page=backups").upload("Import", file)
    assert (tablet.seen["number"], "later state" in tablet.notice) == (6, True)


def test_the_phones_dialog_offers_each_of_the_laptops_addresses_or_the_one_given(restart):
    wifi, other, url = "http://192.168.1.20:8501", "http://172.17.0.1:8501", "https://example.org"
    referee = restart(addresses=[wifi, other])
    tablet = referee.tablet(table := referee.save(game(0))).press("Phones")
    assert (wifi in tablet.text, other in tablet.text) == (True, False)
    assert other in tablet.press("Phones cannot connect?").text
    tablet = restart(addresses=[wifi], url="HTTPS://Example.org:443/").tablet(table).press("Phones")
    assert f"{url}/join/{table}/" in tablet.text and "cannot connect" not in tablet.text


def test_a_fault_of_ours_leaves_a_way_on(referee, monkeypatch, caplog):
    tablet = referee.open()
    monkeypatch.setattr(home, "start_guided", lambda *_: 1 / 0)
    assert "may not have counted" in tablet.press("Learn to play").notice
    monkeypatch.setattr(home, "all_games", lambda: 1 / 0)
    assert "Every move is saved" in tablet.reload().text
    monkeypatch.undo()
    assert "You bring the dice" in tablet.press("Try again").text
    assert caplog.text.count("ZeroDivisionError") == 2
