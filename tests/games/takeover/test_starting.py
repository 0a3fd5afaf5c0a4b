import pytest

from referee.core.errors import BadSetupError, IllegalMoveError
from referee.core.setup import Player
from referee.games.takeover import GAME
from referee.games.takeover.lab import LAB
from tests.games.takeover.table import ANN, BO, CONTENT, CY, GREEN, SIZE, Table, edited, square


def test_ft1_each_chain_starts_on_the_home_of_its_colour():
    assert {side.id: side.name for side in GAME.sides(CONTENT)} == {
        "orange": "Whataburger",
        "red": "Chick-fil-A",
        "purple": "Taco Bell",
        "yellow": "McDonald’s",
        "green": "Subway",
    }
    for owner in Table(5).state.owners:
        assert owner.at + 1 == square("home", owner.chain)


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["Ann"], "2 to 5 players"),
        (list("ABCDEF"), "2 to 5 players"),
        ([Player("Ann", "red"), Player("Bo", "red")], "Only one player can run Chick-fil-A"),
        ([Player("Ann", "gren"), "Bo"], "Did you mean “green”"),
    ],
)
def test_ft2_two_to_five_play_with_a_chain_each(players, message):
    with pytest.raises(BadSetupError, match=message):
        GAME.start(GAME.setup(players, CONTENT))


def test_players_who_name_no_chain_take_free_ones_while_there_are_enough():
    state = GAME.start(GAME.setup(["Ann", Player("Bo", "orange")], CONTENT))
    assert [owner.chain for owner in state.owners] == ["red", "orange"]
    with pytest.raises(BadSetupError, match="2 chains, too few for 3"):
        GAME.start(GAME.setup("ABC", edited(chains=CONTENT.chains[:2])))


def test_ft2_a_colour_that_nobody_plays_is_nobodys():
    assert Table(2).having(3).land(square("plant-two", GREEN)).counts == [3, 0]
    assert Table(2).having(3).land(square("lose", GREEN)).counts == [2, 0]


def test_ft2_a_chain_can_be_renamed():
    table = Table().play("fix-chain", ANN, " Ann’s  Diner ")
    assert GAME.standings(table.state)[ANN].side == "Ann’s Diner"
    with pytest.raises(IllegalMoveError, match="already called"):
        table.play("fix-chain", BO, "ann’s diner")


def test_ft3_the_highest_roll_starts_and_play_goes_clockwise():
    table = Table(first=None).roll(2, 5, 4)
    assert LAB.turn_order(table.state) == (BO, CY, ANN)
    turns = []
    for _ in range(4):
        turns.append((table.state.round, *table.asking))
        table.roll(2)
    assert turns == [(1, "roll", BO), (1, "roll", CY), (1, "roll", ANN), (2, "roll", BO)]


def test_ft4_only_those_tied_for_highest_roll_again():
    table = Table(first=None).roll(5, 3, 5)
    assert table.ruling.text == "Cy rolls 5. Ann and Cy tie, and roll again."
    assert table.asking == ("first", ANN)
    assert table.roll(1).asking == ("first", CY)
    assert table.roll(2).asking == ("roll", CY)


def test_ft4_pawns_go_clockwise_and_round_again():
    assert Table().put(ANN, SIZE - 1).roll(2)[ANN].at + 1 == 1


@pytest.mark.parametrize("face", range(1, 7))
def test_ft5_a_pawn_leaves_home_only_on_an_odd_roll(face):
    table = Table()
    home = table[ANN].at
    assert table.roll(face)[ANN].at - home == (face if face % 2 else 0)
    assert face % 2 or table.asking == ("roll", BO)


def test_ft5_after_that_any_roll_moves_even_from_home():
    table = Table().put(ANN, square("home", "orange"))
    home = table[ANN].at
    assert table.roll(2)[ANN].at == home + 2


def test_house_rule_quick_start():
    table = Table(quick_start=True)
    home = table[ANN].at
    assert "odd" not in table.prompt.text
    assert table.roll(2)[ANN].at == home + 2
