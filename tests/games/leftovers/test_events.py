"""The events of the rulebook's worked examples, and what they keep to themselves."""

import pytest

from referee.core.events import Ended
from referee.games.leftovers import GAME
from referee.games.leftovers.events import (
    ChangedHands,
    Fought,
    Found,
    Sniffed,
)
from referee.games.leftovers.state import FRESH, Food
from tests.games.leftovers.table import ANN, BO, CRISPER, SALAD, TOP, Table
from tests.matches import steps
from tests.server import new_match


def kinds(table):
    return [type(event) for event in table.events]


def result(table):
    fought = table.events[0]
    return fought.food.name, fought.offence, fought.target.name, fought.defence, fought.won


def test_the_salad_finds_and_corrupts_the_cottage_cheese():
    table = Table(SALAD, "bread")
    table.play("explore", 0)
    table.roll(3)
    assert table.events == (Found(table["Cottage cheese"]),)
    table.attack("A1", 0)
    table.roll(5, 3)
    assert result(table) == ("A1", 8, "Cottage cheese", 3, True)
    assert table.events[0].fight.faces == (5, 3)
    assert table.events[1:] == (ChangedHands(table["Cottage cheese"], FRESH),)


def test_a_tired_attack_from_another_place():
    table = Table(SALAD, "bread")
    cheese = table.fresh(CRISPER)
    table.attack("A1", cheese, 1, 5)
    table.attack("A1", cheese, 5, 2)
    assert (kinds(table), result(table)[1::2]) == ([Fought], (4, 4))


@pytest.mark.parametrize(("face", "events"), [(4, [Fought]), (5, [Fought, ChangedHands])])
def test_the_salad_holds_against_4_and_falls_to_5(face, events):
    table = Table("dairy", f"{SALAD}; bread")
    table.face("B1")
    table.attack("A1", "B1", face)
    assert (kinds(table), result(table)) == (events, ("A1", face, "B1", 4, face == 5))


@pytest.mark.parametrize(
    ("attacker", "won"), [("gelatinous crusted", False), ("crusted white", True)]
)
def test_a_splash_of_3_with_two_sixes_makes_5(attacker, won):
    table = Table(f"bread {attacker}; bread", "fruit bloated rancid")
    table.face("B1")
    table.attack("A1", "B1")
    table.play("splash")
    table.roll(6, 2, 6, 4, *([] if won else [5]))
    assert result(table) == ("B1", 5, "A1", 4 if won else 5, won)
    assert (table.events[0].fight.splash, table.events[0].fight.seat) == (3, BO)
    captured = (ChangedHands(table["A1"], ANN),)
    assert table.events[1:] == (captured if won else ())


@pytest.mark.parametrize("face", [5, 6])
def test_a_fifth_quality_is_thrown_out_on_5_and_kept_on_6(face):
    table = Table("fruit gritty white limp green; bread", "bread")
    table.bank(ANN, 10)
    table.play("buy", "A1", "sour")
    table.roll(face)
    sniffed = table.events[0]
    assert (kinds(table), sniffed.face, sniffed.kept) == ([Sniffed], face, face == 6)
    assert (sniffed.food.place, sniffed.food.number) == (TOP, 4)


def test_the_end_is_an_event_once():
    table = Table("bread", "bread")
    table.play("fix-remove", "B1", "now")
    assert table.events[-1] == Ended((ANN,))
    table.play("fix-name", ANN, "Annie")
    assert table.events == ()


def foods_in(value):
    if isinstance(value, Food):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from foods_in(each)
    elif hasattr(value, "__dataclass_fields__"):
        yield from foods_in(tuple(getattr(value, name) for name in value.__dataclass_fields__))


def test_no_event_shows_more_of_a_secret_food_than_an_onlooker_knows():
    game, seen = steps(new_match("leftovers", secret_armies=True), 1, "bold"), 0
    for match in game:
        for food in (food for food in foods_in(match.events) if food.owner != FRESH):
            assert (food.veiled, food.name, food.qualities, food.cover) == (True, "", (), "")
            assert not food.group or food.shown
            seen += 1
    assert seen > 30 and GAME.outcome(match.state)
