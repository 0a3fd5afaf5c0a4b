"""What the games' screens draw for a device that may do only part of what is asked."""

import html
import json
import re
from itertools import islice

import htpy as h
import pytest

from referee.core.moves import Move
from referee.dashboard.games import get_screen
from referee.dashboard.parts.screen import Scene
from tests.browser.leftovers import stocked
from tests.games.leftovers.table import ANN, BO, SALAD, SetUp, Table
from tests.games.lunch_rush.table import SIDES, Full, Scorekeeper
from tests.matches import steps

LEFTOVERS = get_screen("leftovers")


def scene_of(match, viewer=None, seats=None, pick=()):
    """A phone's if there is a viewer, and otherwise the tablet's, which holds these seats."""
    game, prompt = match.game, match.prompt
    held = (viewer,) if viewer is not None else prompt.seats if seats is None else seats
    held = tuple(seat for seat in prompt.seats if seat in held)

    def allowed(move):
        movers = game.movers(match.state, move)
        return set(movers) & set(held) if movers else viewer is None

    prompt = prompt._replace(moves=tuple(filter(allowed, prompt.moves)))
    view = game.view(match.state, viewer)
    return Scene(view, match.setup, match.standings, prompt, viewer, held, pick)


def drawn(match, *args, **options):
    screen, scene = get_screen(match.game.id), scene_of(match, *args, **options)
    return str(h.fragment[screen.heading(scene), screen.board(scene), screen.controls(scene)])


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", str(markup))).split())


def taps_in(markup):
    return [json.loads(html.unescape(tap)) for tap in re.findall('data-tap="([^"]*)"', markup)]


def moves_in(markup):
    return {Move(tap[1], tuple(tap[2:])) for tap in taps_in(markup) if tap[0] == "play"}


STARTS = {
    "scorekeeper": lambda: Scorekeeper(sides=SIDES).customer(ANN, 3, 3).play("last").match,
    "full": lambda: Full().match,
    "leftovers": lambda: stocked(("Ann", "Bo", "Cy")),
}


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_a_device_has_buttons_only_for_what_it_may_do(start):
    first = STARTS[start]()
    for match in (first, *islice((m for m in steps(first) if m.prompt), 30)):
        for viewer, seats in ((None, ()), (None, (BO,)), (None, (ANN, BO)), (BO, None)):
            scene = scene_of(match, viewer, seats)
            for move in moves_in(drawn(match, viewer, seats)) - set(scene.moves):
                assert viewer is None and move.kind == "nobody"
                assert set(match.game.movers(match.state, move)) <= set(scene.seats)


def test_only_the_tablet_can_end_lunch_even_with_every_player_on_a_phone():
    match = Scorekeeper().customer(ANN, 3, 3).match
    assert {move.kind for move in moves_in(drawn(match, seats=()))} == {"last", "end"}
    assert not re.search("End|Last|Deck ran", words(drawn(match, BO)))


def test_a_private_sheet_has_all_of_ones_own_army_and_nothing_of_a_rivals():
    table = Table(f"{SALAD}; bread runny", "meat fossilised", secret_armies=True)
    table.bank(ANN, 25)
    table.play("very", "A1", "gritty")
    table.play("cover", "A1", "meat")
    table.play("fix-tired", "A1", "tired")
    sheet = LEFTOVERS.private_sheet(scene_of(table.match, ANN))
    assert str(sheet).startswith('<div class="leftovers">')
    assert words(sheet) == (
        "Ann’s army 2 foods · 65 active points · 15 banked Offence Defence Splash Value Tired "
        "A1 Top shelf 4 Fruit, cover: meat. VERY gritty, white, limp, gelatinous, palpitating "
        "1d+4 4 0 55 ÷ 2 A2 Top shelf 5 Bread, cover: casserole. runny 0 0 1 10 no"
    )
    assert LEFTOVERS.private_sheet(scene_of(table.match)) is None
    assert LEFTOVERS.private_sheet(scene_of(Table(SALAD, "meat").match, ANN)) is None


def test_a_private_sheet_shows_an_army_that_is_waiting_for_the_others():
    table = SetUp(secret_armies=True).stock()
    table.play("preset", ANN, "monster")
    ann, bo = (words(LEFTOVERS.private_sheet(scene_of(table.match, seat))) for seat in (ANN, BO))
    assert table.player(ANN).army[0].name in ann
    assert bo == "Bo’s army 0 foods · 0 active points · 0 banked"


def test_ending_lunch_says_who_would_win_and_which_customer_is_the_last():
    lunch = Scorekeeper().customer(ANN, 3, 3)
    assert (
        "Last customer is the next one End lunch deck ran out End early cards left "
        "If it ends now, Ann wins with 3"
    ) in words(drawn(lunch.match))
    assert "Last customer is this one" in words(drawn(lunch.play("roll", 3).match))
    lunch.play("last", "served 1", "serve 3")
    assert "End lunch Ann and Bo share the win with 3" in words(drawn(lunch.match))


def test_only_what_a_secret_food_has_rolled_is_shown_as_seen():
    table = Table(SALAD, "meat crusted rancid", secret_armies=True)
    look = ("look", table.ids["B1"])
    table.scout("B1")
    assert "4 meat? 1d? 1d?" in words(drawn(table.match, ANN))
    table.attack("A1", "B1", 1, 6)
    page = drawn(table.match, ANN, pick=look)
    assert "4 meat 1d? 1d+3" in words(page)
    assert "offence guessed as 1 die, defence last seen as 1 die + 3" in page
    assert (
        "Last seen: defence. Guessed from plain meat: offence. Unknown: value and splash."
    ) in words(page)
    assert "4 fruit 1d+3 0?" in words(drawn(table.match, BO))
    table.play("end")
    table.attack("B1", "A1", 1)
    assert "4 meat 1d+3 1d+3" in words(drawn(table.match, ANN))


@pytest.mark.parametrize(
    ("secret", "face", "odds"), [(False, 6, "10%"), (True, 6, "90%?"), (True, 1, "90%?")]
)
def test_the_splasher_gets_odds_whether_or_not_the_food_was_lost(secret, face, odds):
    table = Table("fruit gelatinous white", "fruit bloated; bread", secret_armies=secret)
    table.scout("B1")
    table.attack("A1", "B1", face)
    assert table["B1"].owner == (ANN if face == 6 else BO)
    page = words(drawn(table.match, BO))
    assert f"The splash wins {odds} " in page
    assert ("these odds are for plain fruit" in page) == secret


def pick_of(page, label):
    """What the button with this text or name picks."""
    button = next(each for each in re.findall("<button.*?</button>", page) if label in each)
    return tuple(taps_in(button)[0][1:])


def test_edit_on_a_preset_asks_before_it_replaces_a_hand_built_army():
    match = stocked()
    first, second = (f"Edit {army.name}" for army in match.setup.content.armies[:2])

    def after(*labels):
        page = drawn(match, ANN)
        for label in labels:
            page = drawn(match, ANN, pick=pick_of(page, label))
        return page

    own = ("Build your own", "meat")
    assert "in place of the army that you have built" in after(*own, "Presets")
    assert "You would lose what you have built: 1 food for" in after(*own, "Presets", first)
    assert after(*own, "Presets", first, "Keep mine") == after(*own)
    assert after(*own, "Presets", first, "Replace it") == after(first)
    assert after(first, "Presets", second) == after(second)
    assert "You would lose" in after(first, "Remove", "Presets", second)
