from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.errors import BadSetupError, IllegalMoveError
from referee.core.match import Match
from referee.core.setup import Player
from referee.dashboard.games.lunch_rush import SCREEN
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.decks import classic_deck
from referee.games.lunch_rush.lab import LAB
from tests.games.lunch_rush.table import (
    ANN,
    BO,
    CONTENT,
    CY,
    NAMES,
    SIDES,
    Full,
    Scorekeeper,
    move_from,
    setup_for,
)


@pytest.mark.parametrize("jokers", [2, 3, 4])
def test_lr1_the_deck_is_four_of_each_rank_and_its_jokers(jokers):
    assert GAME.start(setup_for(jokers=jokers)).rules.decks == ((jokers, *[4] * 13),)


@pytest.mark.parametrize("jokers", [1, 5, True, "2"])
def test_lr1_there_are_two_to_four_jokers(jokers):
    with pytest.raises(BadSetupError, match="one of 2, 3, 4"):
        setup_for(jokers=jokers)


def test_lr1_a_card_does_only_its_own_job():
    lunch = Full().play(4)
    for value in (6, 7, 14):
        lunch.refuses(f"bid {value}", "from 8 to King", "LR1")
    lunch = Full().seat(ANN, 4)
    for value in (0, 7, 8):
        lunch.refuses(f"serve {value}", "from 1 to 6", "LR1")


def test_lr2_two_to_six_can_play():
    assert [len(Full(players).scores) for players in (2, 6)] == [2, 6]
    for names in (NAMES[:1], (*NAMES, "Gus")):
        with pytest.raises(BadSetupError, match="2 to 6 players"):
            GAME.setup(names, CONTENT)


def test_lr2_an_ace_is_one():
    aces = [card for card in classic_deck(CONTENT).cards if card.rank == "A"]
    assert [(card.kind, card.value) for card in aces] == [("food", 1)] * 4
    assert Full().customer(ANN, 1, 1).scores == (1, 0, 0)


def test_lr3_everyone_starts_with_six_cards():
    state = Full(4).state
    assert (state.held, state.left) == ((6, 6, 6, 6), (54 - 24,))


def test_lr3_the_first_roller_is_picked_at_random():
    match = Match.begin(GAME, setup_for())
    assert match.prompt.weights == (1, 1, 1)
    rollers = {match.play(draw(match.prompt, Random(n))).state.roller for n in range(30)}
    assert rollers == {ANN, BO, CY}
    assert LAB.turn_order(match.play(move_from("first 2")).state) == (CY, ANN, BO)
    with pytest.raises(IllegalMoveError, match="first roller"):
        match.play(move_from(3))


def test_the_scorekeeper_with_a_classic_deck_is_the_default():
    table = Scorekeeper().state.rules
    assert table.classic and not table.full


def test_two_decks_double_every_card():
    assert Full(two_decks=True, jokers=3).state.rules.decks == ((6, *[8] * 13),)


def test_two_decks_are_suggested_from_four_players_up():
    hinted = [n for n in GAME.seats if "two decks" in SCREEN.advice(n, {})]
    assert hinted == [4, 5, 6]
    assert not SCREEN.advice(4, {"two-decks": True})
    assert not SCREEN.advice(3, {"decks": "restaurants"})


def test_lr19_each_restaurant_draws_from_its_own_deck():
    lunch = Full(sides=SIDES[:3])
    assert lunch.state.left == (30, 30, 30)
    assert lunch.customer(BO, 4, 4).state.left == (30, 28, 30)


@pytest.mark.parametrize(
    ("sides", "rules", "reason"),
    [
        ((*SIDES, "ribs"), {}, "2 to 4 players, not 5"),
        (("ribs", "ribs"), {}, "Only one player can run Cthulu"),
        (("ribs", ""), {}, "Bo needs a restaurant"),
        (("ribs", "lupo"), {}, "Did you mean “loup”"),
        (SIDES, {"two_decks": True}, "does not go with restaurant decks"),
        (SIDES, {"jokers": 4}, "does not go with restaurant decks"),
        (SIDES, {"neutral_foils": True}, "does not go with restaurant decks"),
        (SIDES, {"dealt": True}, "Only the Full referee can deal"),
    ],
)
def test_lr19_a_table_that_cannot_be_laid_is_refused(sides, rules, reason):
    with pytest.raises(BadSetupError, match=reason):
        GAME.start(setup_for(sides=sides, **rules))


def test_nobody_has_a_restaurant_in_the_classic_game():
    with pytest.raises(BadSetupError, match="classic game"):
        GAME.start(GAME.setup([Player("Ann", "ribs"), Player("Bo")], CONTENT))


def test_lr22_nine_neutral_foils_join_the_classic_deck_only_when_asked():
    assert Full(2, neutral_foils=True).state.left == (54 + 9 - 12,)
    Full().serve(ANN, 3, 3).refuses("foil 0 big-tipper", "no such foil", "LR21")
