"""The organiser's page, the clock, and what a table's tablet may do."""

import re
from itertools import islice
from random import Random

import pypdfium2
import pytest

from referee.core.challenges import Challenge
from referee.core.computers import Computer, seating
from referee.core.corrections import CALL, CONCEDE
from referee.core.moves import Move
from referee.dashboard.carriers.laptop.laptop import PAGES
from referee.dashboard.parts.offers import offered
from referee.games import all_games
from referee.league.results import results
from referee.play.room import Device
from tests.evening.organising import NAMES, evening_id, now, planned, started, tablet_at
from tests.store.saving import AWKWARD, called, game
from tests.tabs import Direct


def finish(referee):
    """The last seat at each table wins."""
    for number, table in enumerate(now(referee).tables, 1):
        tablet = tablet_at(referee, number)
        tablet.tap("roll")
        for seat in range(len(table.seats) - 1):
            tablet.play(Move(CONCEDE, (seat,)))


def printed(tab, name):
    token = re.search(f"files/offer/(\\w+)/{name}", tab.html)[1]
    return " ".join(
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument(offered(token).make())
    )


def test_a_family_plays_the_cup_at_one_table_to_a_certificate(referee):
    tab = planned(referee, NAMES[:3])
    for number, each in enumerate(all_games(), 1):
        tab.press(f"Seat round {number}", f"Start round {number}")
        assert referee.match(tab.seen["table"]).game is each
        assert f"Round {number} of 3: {each.title}" in referee.open().text
        seats = [player.name for player in referee.match(tab.seen["table"]).standings]
        tab.tap("roll").play(*(Move(CONCEDE, (seats.index(name),)) for name in ("Ann", "Cy")))
        tab.press("The evening")
    assert "Bo is the champion, with 180 points" in " ".join(tab.text.split())
    assert re.search("Bo.*180", printed(tab, "certificate"), re.DOTALL)
    assert "Resume" not in referee.open().text
    assert "Seat round 4" in tab.press("+ Add a round").text


def test_home_has_one_row_for_an_evening_and_still_offers_other_games(referee):
    referee.save(game(12))
    started(referee)
    home = referee.open()
    assert (
        home.text.count("Resume") == 2 and "12 people" in home.text and "entries" not in home.text
    )


def test_bad_plans_say_why_and_lose_nobody(referee):
    tab = planned(referee, ["Ann"])
    assert "takes two" in tab.press("Seat round 1").notice
    assert "Ann here already" in tab.press("Add", names="Bo, ann").notice
    assert "room for 60" in tab.press("Add", names=",".join(map(str, range(60)))).notice
    assert "Play round 1 first" in tab.tap("seat", 2, names="Bo").notice
    tab.press("Seat round 1", names="Bo\nCy; Di，Ed,").press("Start round 1")
    assert now(referee).evening.here == NAMES[:5]
    assert "has started" in tab.tap("begin", 1).notice
    assert "Wait for The Salad Bar and The Deep Fryer" in tab.tap("seat", 2).notice
    assert referee.room.store.history.size("playing") == 2


def test_seating_follows_the_plan_until_the_start_and_a_start_can_be_taken_back(referee):
    tab = planned(referee, NAMES[:5]).press("Round 1", "Fast Food", "Done", "Seat round 1")
    assert len(now(referee).tables) == 1
    tab.press("Round 1", "Marauding", "Done")
    one, other = (table.people for table in now(referee).evening.round.tables)
    tab.press(one[0], other[0], "Start round 1", "Take back the start")
    assert now(referee).evening.round.tables[0].people == (other[0], *one[1:])
    assert referee.room.store.history.size("playing") == 0
    assert "Take back" in tab.press("Start round 1").text
    tablet_at(referee, 1).tap("roll")
    assert (
        "Take back" not in tab.follow().text
        and "has begun to play" in tab.tap("take-back", 1).notice
    )


def test_a_tablet_and_its_phones_move_on_by_themselves(referee):
    tab = started(referee, NAMES[:8])
    tablet, tv = tablet_at(referee, 2), tablet_at(referee, 0)
    first, name = tablet.seen["table"], now(referee).tables[1].seats[0].name
    assert first in tv.frame["follows"].split() and not tv.buttons()
    finish(referee)
    phone = referee.phone(first, 0)
    tablet.reload().press("Menu", "Replay")
    tab.reload().press("Seat round 2")
    assert "This is The Deep Fryer" in " ".join(tablet.follow().text.split())
    tab.press("Start round 2")
    assert tablet.follow().seen["table"] == now(referee).tables[1].game.id != first
    assert "Replay" not in tablet.text
    assert re.search(f"{name} +.you.", phone.follow().text) and phone.seen["table"] != first


def test_a_tables_tablet_is_refused_everything_outside_its_table(referee):
    store, secret = referee.room.store, referee.save(called(game(30, players=("Wilma", "Zed"))))
    tab = started(referee)
    own, other = (table.game.id for table in now(referee).tables[:2])
    tablet = tablet_at(referee, 1)

    def everything():
        return [
            [*map(tuple, store.database.rows(f"SELECT * FROM {t}"))]
            for t in ("games", "preferences")
        ]

    before = everything()
    taps = [
        ("delete", secret),
        ("rematch", secret),
        ("rung", "chip"),
        ("now", "takeover"),
        ("rescue",),
    ]
    taps += [("leave", "Ann"), ("clock", 0), ("take-back", 1), ("plan",), ("empty-bin", 10**9)]
    for page in PAGES:
        for place in (
            f"table={secret}",
            f"table={other}&id={evening_id(tab)}&at={evening_id(tab)}-2",
        ):
            assert tablet.reload(f"page={page}&{place}").seen["table"] == own
            assert "Wilma" not in tablet.text
            assert all(tablet.tap(*tap).notice for tap in taps)
    tablet.frame["seen"] = tablet_at(referee, 2).seen
    assert tablet.tap("roll").notice
    for move in (seating(1, Computer("hard")), Challenge("ladder", "chip").move):
        assert "Only the organiser" in tablet.play(move).notice
    assert tablet_at(referee, 0).play(Move(CALL, ("now",))).notice
    assert everything() == before
    menu = {label for label, _ in tablet.tap("open", "menu").buttons()}
    assert not menu & {"‹ Home", "Print sheets", "Computer players", "The evening"}
    assert "Fix the table" in menu and "files/" not in tablet.html
    tablet.tap("open").tap("roll").press(
        "Undo", "Redo", "Log", "Fix entry 2", "Remove it", "Keep this fix"
    )
    assert "Called off" in tablet.play(Move(CALL, ("now",))).text
    assert not {"Rematch", "Review", "Home"} & {label for label, _ in tablet.buttons()}


def test_a_host_who_scans_a_table_follows_it_and_can_go_back(referee):
    tab = started(referee)
    host = Direct(referee, f"page=post&at={evening_id(tab)}-3", Device("another", True))
    assert host.tap("roll").seen["table"] == now(referee).tables[2].game.id
    assert "Still playing" in host.press("Menu", "The evening").text


@pytest.mark.parametrize("kind", all_games(), ids=lambda kind: kind.id)
def test_when_time_is_up_a_table_finishes_its_round_of_turns(referee, kind):
    tab = started(referee, NAMES[:3], kind.title)
    tablet, table = tablet_at(referee, 1), now(referee).tables[0].game.id
    organiser = referee.tablet(table)
    for seat in (1, 2):
        organiser.play(seating(seat, Computer("easy")))

    def go_on():
        match = referee.match(table)
        if tablet.reload().frame["pause"]:
            tablet.tap("computer")
        elif match.prompt.weights:
            tablet.tap("roll")
        else:
            move = kind.bots["sensible"](kind.view(match.state, 0), match.prompt, 0, Random(0))
            assert tablet.play(move).notice == ""
        assert "Suggest" not in tablet.text
        return referee.match(table)

    assert tab.press("Give them 5").frame["clock"] == pytest.approx(300, abs=120)
    match = next(m for m in islice(iter(go_on, None), 500) if kind.laps(m.state) == 1)
    assert not match.outcome and tablet.frame["clock"] > 0
    tab.press("Last orders")
    assert "This round of turns is the last" in tablet.follow().text
    over = next(m for m in islice(iter(go_on, None), 500) if m.outcome)
    assert (kind.laps(over.state), over.outcome.ending) == (2, "called early")
    tablet.press("Undo")
    assert not referee.match(table).outcome
    tablet.press("Redo")
    assert sum(line.points for line in now(referee).lines) == 90
    assert sorted(line.stood_in for line in now(referee).lines) == [False, True, True]


def test_a_scorekeeper_knows_no_turns_so_its_table_calls_the_game(referee):
    tab = started(referee, NAMES[:2], tabletop="The printed kit").press("Last orders")
    tablet = tablet_at(referee, 1).play(Move("plant", (1, 2)))
    assert "Seat round 2" not in tab.follow().text
    tablet.press("Call the game")
    assert "is the champion" in tab.follow().press("End the evening").text


def test_a_name_is_put_right_in_the_evening_and_the_league(referee):
    tab = started(referee, ("Anm", "Bo"))
    finish(referee)
    tab.reload().press("Seat round 2", "Start round 2", "Menu", "The evening", "Record a result")
    tab.press("1st", "Save", "Anm")
    assert "here already" in tab.press("Rename", name="bo").notice
    tab.press("Rename", name="Ann")
    assert {line.name: len(line.by_round) for line in now(referee).lines} == {"Ann": 2, "Bo": 2}
    games = results(referee.room.store.history)
    assert [sorted(p.name for p in each.placings) for each in games] == [["Ann", "Bo"]] * 2


def test_names_stay_text_on_the_screen_and_the_slips(referee):
    tab = planned(referee, AWKWARD).press("Seat round 1")
    for page in (tab, tablet_at(referee, 0)):
        assert all(name in page.text for name in AWKWARD) and "<b> " not in page.html
    assert all(
        word in " ".join(printed(tab, "seating-slips").split())
        for word in ("=1+1", "Ольга", "The Deep Fryer")
    )


def test_a_deleted_evening_shuts_its_tablets_out_and_can_come_back(referee):
    started(referee)
    tablet, evenings = tablet_at(referee, 1), referee.open("page=evenings").press("Delete")
    assert tablet.tap("roll").notice and "cleared away" in tablet.text
    evenings.press("Undo")
    assert "Roll" in tablet.follow().text
