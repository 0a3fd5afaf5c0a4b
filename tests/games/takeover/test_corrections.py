import pytest

from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.setup import Player
from referee.games.takeover import GAME
from tests.games.takeover.table import (
    ANN,
    BO,
    CY,
    GREEN,
    ORANGE,
    RED,
    WIN,
    Table,
    deck,
    square,
)

QUIET = square("plain", GREEN)


def test_a_pawn_is_moved_without_the_square_acting_and_can_be_sent_back_to_wait():
    table = Table().having(3).put(ANN, square("bankrupt"))
    assert (table.counts[ANN], table.asking) == (3, ("roll", ANN))
    table.put(ANN, 0).roll(2)
    assert table[ANN].at + 1 == square("home", ORANGE)


def test_moving_the_movers_pawn_drops_what_its_old_square_asked():
    assert Table().land(square("takeout")).put(ANN, QUIET).asking == ("roll", BO)
    assert Table().land(square("takeout")).put(BO, QUIET).asking == ("draw", ANN)


def test_a_state_or_a_corner_changes_hands():
    table = Table().play("fix-state", "OH", ANN).play("fix-corner", 1, ANN)
    table.play("fix-state", "OH", BO).play("fix-corner", 1, CY)
    assert [(o.states, o.corners) for o in table.state.owners] == [
        ((), ()),
        (("OH",), ()),
        ((), (0,)),
    ]
    table.play("fix-state", "OH", "nobody").play("fix-corner", 1, "nobody")
    assert [player.score for player in GAME.standings(table.state)] == [0, 0, 0]


def test_a_count_names_the_states_and_cannot_pass_ten():
    table = Table().having(3).having(1)
    assert (
        table.ruling.text == "Correction: Ann has 1 US restaurant, without Louisiana and Oklahoma."
    )
    with pytest.raises(IllegalMoveError, match="already has ten"):
        table.having(10).play("fix-state", "ME", ANN)


def test_a_correction_can_win():
    assert Table().having(10).play("fix-corner", 1, ANN).outcome.winners == (ANN,)


def test_a_card_is_moved_between_the_pile_the_discards_and_a_player():
    table = Table(content=deck("plant", "plant", "cancel-bankrupt"))
    table.play("fix-card", 1, "discards").play("fix-card", 3, ANN).play("fix-card", 3, BO)
    assert (table.state.pile, table[ANN].cards, table[BO].cards) == ((2,), (), (3,))
    assert len(table.land(square("takeout")).play("fix-shuffle", "now").prompt.moves) == 2
    assert table.play("fix-card", 3, "pile").state.pile == (1, 2, 3)
    with pytest.raises(IllegalMoveError, match="not one of the choices"):
        table.play("fix-card", 1, ANN)


def test_each_correction_shows_its_current_value():
    table = Table().having(2).play("fix-corner", 1, BO).put(CY, 7).play("fix-card", 2, "discards")
    now = {(fix.kind, *fix.args): fix.current for fix in GAME.corrections(table.state)}
    asked = [
        ("fix-count", ANN),
        ("fix-state", "TX"),
        ("fix-corner", 1),
        ("fix-pawn", CY),
        ("fix-card", 2),
    ]
    assert [now[key] for key in asked] == [2, ANN, BO, 7, "discards"]


def test_the_turn_can_be_given_in_the_middle_of_a_contest():
    table = Table().having(1, 1).put(BO, QUIET).land(QUIET).roll(6).play("fix-turn", CY)
    assert table.asking == ("roll", CY)


def test_a_fight_follows_a_correction_made_while_it_waits():
    table = Table().having(1, 1).put(BO, QUIET).land(QUIET).roll(5)
    assert table.play("fix-name", BO, "Bea").prompt.text == "Bea, defend: your first die."
    assert table.play("fix-count", BO, 0).asking == ("walkover", ANN)
    assert table.put(BO, 2).asking == ("roll", BO)
    corner = Table().play("fix-corner", 1, BO).land(1).play("fix-corner", 1, CY).roll(*WIN)
    assert (corner[ANN].corners, corner[CY].corners) == ((0,), ())


def test_a_player_who_leaves_frees_their_places_and_is_skipped():
    table = Table().having(1, 4, 0).play("fix-corner", 1, BO).land(square("cook-off", RED))
    table.play("fix-leave", BO)
    assert (table[BO].restaurants, table.asking) == (0, ("roll", CY))
    assert table.play("fix-leave", CY).outcome[:2] == ((ANN,), "last chain left")


def test_rounds_go_on_counting_after_the_first_player_leaves():
    table = Table().play("fix-leave", ANN).roll(2, 2)
    assert (table.state.round, table.asking) == (2, ("roll", BO))


def test_a_player_can_leave_during_the_roll_to_start():
    table = Table(first=None).roll(6, 2).play("fix-leave", ANN)
    assert table.roll(1).asking == ("roll", BO)


def test_a_game_called_early_goes_to_most_restaurants():
    table = Table().having(2, 2, 1).play("fix-corner", 1, BO).play("fix-call", "now")
    assert table.outcome.reason == "The game is called early. Bo wins with 3 restaurants."
    assert table.play("fix-name", BO, "Bea").outcome.winners == (BO,)


@pytest.mark.parametrize("seats", [(ANN, BO, CY), (CY, ANN, BO), (BO, ANN), (ANN, CY)])
def test_a_rematch_keeps_the_chains_names_even_if_two_were_swapped(seats):
    table = Table()
    assert GAME.for_rematch(table.state, seats) == ()
    anns, bos = table[ANN].chain_name, table[BO].chain_name
    table.play("fix-chain", CY, "Chain 1").play("fix-chain", ANN, "Spare")
    table.play("fix-chain", BO, anns.upper()).play("fix-chain", ANN, bos)
    players = [Player(table[seat].name, table[seat].chain) for seat in seats]
    again = Match.begin(GAME, GAME.setup(players, table.setup.content))
    again = again.play(*GAME.for_rematch(table.state, seats))
    assert [p.side for p in again.standings] == [table[seat].chain_name for seat in seats]
