"""The check, the TV view, a stalemate, and an attack with its die."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from referee.games import PACKAGES
from tests.browser.leftovers import BLUFFER, CRUST, facing, named, worked_example
from tests.games.leftovers.test_stalemate import WALL, emptied
from tests.matches import steps
from tests.server import new_match
from tests.tabs import plain


def conquer(tab, match):
    salad, cheese = (named(match, name).id for name in ("Fruit salad", "Cottage cheese"))
    tab.press("Cottage cheese").play(Move("attack", (salad, cheese)), die(5)).play(die(3))
    return tab.play(Move("buy", (cheese, "gritty")))


def test_a_conquest_takes_five_taps(referee):
    match = worked_example()
    tablet = conquer(referee.tablet(table := referee.save(match)), match).play(die(1))
    assert referee.match(table).number == match.number + 4
    assert "Cottage cheese is thrown out!" in tablet.frame["moment"]


def test_a_die_cannot_be_given_for_a_rival_or_for_an_unseen_roll(referee):
    match = facing(CRUST._replace(name="Kale", group="vegetable"), BLUFFER)
    kale, crust = named(match, "Kale").id, named(match, "Crust").id
    ann = referee.phone(table := referee.save(match), 0)
    assert "makes this roll unseen" in ann.play(Move("explore", (kale,)), die(6)).notice
    ann.play(Move("explore", (kale,)))
    # The attack has shown her a secret by the time that the die is refused, so it stands.
    ann.play(attack := Move("attack", (crust, kale)), die(1))
    assert (referee.match(table).number, referee.match(table).entry) == (
        match.number + 2,
        (attack,),
    )


def test_the_tv_is_an_onlooker_even_beside_a_private_look(referee):
    table = referee.save(facing(BLUFFER, CRUST, turn=1))
    assert "Xyzzy" in referee.tablet(table).tap("peek", 1).text
    tv = referee.open(f"page=table&table={table}&tv=1")
    assert "Xyzzy" not in str(tv.frame)
    before = referee.match(table).number
    for tap in (("play", "end"), ("undo",), ("roll",)):
        assert tv.tap(*tap).notice
    assert referee.match(table).number == before


def test_the_check_shows_each_phone_only_its_own_secrets(referee):
    table = referee.save(facing(BLUFFER, CRUST))
    ann, bo = (referee.phone(table, seat).press("Menu", "Check the table") for seat in (0, 1))
    assert ("Bo’s Xyzzy" in bo.text, "Xyzzy" in ann.text) == (True, False)


def test_a_frozen_fridge_is_announced_and_the_tablet_may_call_it(referee):
    table = referee.save(emptied(f"dairy gelatinous white limp; {WALL}", WALL).match)
    phone, tablet = referee.phone(table, 0), referee.tablet(table)
    assert "No fight can be won any more." in phone.text
    assert "Call the game" not in phone.text
    tablet.press("Call the game")
    assert referee.match(table).outcome.winners == (0,)
    assert "Ann wins!" in tablet.frame["moment"]
    assert "No fight" not in referee.tablet(referee.save(worked_example())).text


@pytest.mark.slow
@pytest.mark.parametrize("game", PACKAGES)
def test_every_entry_of_a_game_draws_on_the_tv_and_the_last_stages_the_win(referee, game):
    *_, last = steps(new_match(game), 2)
    tv, moments = referee.open(), 0
    address = f"page=table&table={referee.save(last)}&tv=1"
    for step in sorted({*range(0, last.number, 2), last.number}):
        assert 'class="table tv' in tv.reload(f"{address}&step={step}").frame["html"]
        moments += bool(tv.frame["moment"])
    assert moments > 3 and last.outcome.reason in plain(tv.frame["moment"])
    assert "Check the table" in referee.tablet(tv.seen["table"]).tap("open", "check").text
