import pytest

from referee.games.leftovers import GAME
from referee.games.leftovers.state import FRESH, GONE
from referee.games.leftovers.strength import Dice
from tests.games.leftovers.table import ANN, BO, BOTTOM, CRISPER, CY, SALAD, TOP, SetUp, Table


def test_a_bank_the_actions_and_the_turn_can_be_set():
    table = Table(SALAD, "bread;bread;bread;bread;bread")
    assert table.play("fix-bank", BO, 35) == "Correction: Bo has 35 points banked."
    assert table.play("fix-turn", BO) == "Correction: Bo’s turn: 2 actions for 5 foods."
    table.play("fix-actions", 0)
    assert table.offers("buy", "B1", "sentient") and not table.offers("explore", 0)
    assert "from 0 to 999" in table.refuses("fix-bank", BO, -5)


def test_a_foods_group_and_qualities_can_be_set_and_the_totals_follow():
    table = Table("fruit sour", "bread")
    for edit, value in (("add rancid", 30), ("very rancid", 60), ("plain rancid", 30)):
        table.play("fix-quality", "A1", edit)
        assert table.player(ANN).active == value
    table.play("fix-quality", "A1", "very sour")
    table.play("fix-quality", "A1", "remove sour")
    table.play("fix-group", "A1", "casserole")
    assert (table["A1"].very, table["A1"].strength[:2]) == ((), (50, Dice(2, 3)))


def test_a_food_can_be_given_to_a_rival_made_fresh_moved_and_removed():
    table = Table("meat sour; bread", "bread")
    table.play("fix-owner", "A1", BO)
    assert [player.active for player in table.state.players] == [5, 30]
    table.play("fix-owner", "A1", FRESH)
    assert (table["A1"].qualities, table["A1"].strength.defence) == ((), Dice(2, 0))
    table.play("fix-place", "A1", CRISPER)
    assert (table["A1"].number, table["A2"].number) == (4, 5)
    table.play("fix-remove", "A1", "now")
    assert len(table.items(CRISPER)) == 3


def test_a_missing_food_can_be_added_where_there_is_room():
    table = Table(";".join(["bread"] * 9), "bread")
    assert "not one of the choices" in table.refuses("fix-add", TOP)
    table.play("fix-add", BOTTOM)
    added = table.items(BOTTOM)[-1].id
    table.play("fix-group", added, "meat")
    table.play("fix-owner", added, BO)
    assert (table.player(BO).foods, table.player(BO).active) == (2, 25)


@pytest.mark.parametrize(("word", "next_turn"), [("tired", 0), ("attacked", 1)])
def test_tiredness_can_be_set(word, next_turn):
    table = Table(SALAD, "bread")
    table.play("fix-tired", "A1", word)
    assert table["A1"].tired == 1
    table.next_round()
    assert table["A1"].tired == next_turn


def test_a_correction_can_win_the_game_or_bring_a_player_back():
    table = Table("fruit; bread", "bread", "bread")
    table.play("fix-owner", "B1", ANN)
    assert table.player(BO).out
    table.play("fix-owner", "B1", BO)
    table.play("end")
    assert table.state.turn == BO
    table.play("fix-remove", "B1", "now")
    table.play("fix-remove", "C1", "now")
    assert table.outcome[:2] == ((ANN,), "last army")


def mid_fight():
    table = Table("casserole; bread", "meat; bread", "bread")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    return table


def test_a_fight_starts_again_if_a_correction_changes_its_dice_and_not_otherwise():
    table = mid_fight()
    table.play("fix-quality", "B1", "add sour")
    table.play("fix-food-name", "B1", "Gristle")
    assert table.prompt.text.endswith("die 2 of 2.")
    table.play("fix-quality", "A1", "add sour")
    assert table.roll(1, 2, 3) == "A1 1 + 2 + 1 = 4 loses to Gristle 3 + 2 for the place = 5."


@pytest.mark.parametrize(
    "fix", [("fix-remove", "B1", "now"), ("fix-owner", "A1", CY), ("fix-leave", BO)]
)
def test_a_fight_is_dropped_if_a_correction_takes_a_fighter_away(fix):
    table = mid_fight()
    table.play(*fix)
    assert (table.prompt.kind, table.prompt.seats) == ("action", (ANN,))


def test_a_player_who_leaves_takes_their_food_and_their_turn_with_them():
    table = mid_fight()
    said = table.play("fix-leave", ANN)
    assert said.startswith("Correction: Ann leaves the game. Their food is thrown out. Bo’s turn")
    assert table["A1"].owner == GONE
    assert "cannot be corrected" in table.refuses("fix-bank", ANN, 5)
    table.play("fix-leave", BO)
    assert table.outcome.winners == (CY,)


def test_set_up_goes_on_without_a_player_who_leaves():
    table = SetUp(3)
    table.roll(1, 1, 1)
    table.play("fix-leave", BO)
    table.roll(2, 2, *[1] * 5)
    table.play("preset", ANN, "monster")
    table.play("preset", CY, "monster")
    table.play("end")
    assert table.state.turn == CY


def test_a_seat_may_name_its_own_food_and_make_no_other_correction():
    table = Table(SALAD, "bread")
    assert GAME.movers(table.state, table.move("fix-food-name", "B1", "Bun")) == (BO,)
    assert GAME.movers(table.state, table.move("fix-bank", ANN, 50)) == ()
