"""Twenty situations, each ruled on from the rulebook's words and then put to the rules."""

from referee.games.takeover import GAME
from referee.games.takeover.regions import PLAINS
from tests.games.takeover.table import (
    ANN,
    BO,
    CONTENT,
    CORNERS,
    CY,
    GREEN,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    ahead,
    deck,
    square,
)
from tests.situations import rests_on

by = rests_on(GAME, CONTENT)
HOME, NOTHING, ITALY = square("home", ORANGE), square("plain", GREEN), CORNERS[1]


def table(*counts, **options):
    return Table(roll_it_out=True, **options).having(*counts)


@by("an even roll ends your turn")
def test_an_even_first_roll_plants_nothing_at_home():
    played = table().roll(2)
    assert (played.counts, played.asking) == ([0, 0, 0], ("roll", BO))


@by("So too on your own home.", "you never need an odd roll again")
def test_back_at_home_after_a_lap():
    played = table().land(HOME).play("fix-turn", ANN).roll(2)
    assert played.counts[ANN] == 1 and played[ANN].at + 1 == ahead(HOME, 2)


@by("any more that you would gain are lost")
def test_plant_two_with_nine():
    assert table(9).land(square("plant-two", ORANGE)).counts[ANN] == 10


@by("With any other, played or not, you have no choice.")
def test_lose_a_restaurant_in_a_colour_that_nobody_plays():
    assert table(2).land(square("lose", GREEN)).counts[ANN] == 1


@by("The attacker wins by beating it or by tying.")
def test_a_tied_battle():
    assert table(1, 2).put(BO, NOTHING).land(NOTHING).roll(4, 4, 4).counts == [2, 1, 0]


@by("or that has yet to leave home")
def test_landing_on_a_pawn_that_has_never_moved():
    assert table(1, 2).land(square("home", RED)).asking == ("roll", BO)


@by("After that you can be battled there like anywhere else")
def test_landing_on_a_pawn_that_has_come_home():
    home = square("home", RED)
    assert table(1, 2).put(BO, home).land(home).asking == ("contest", ANN)


@by("has no US restaurant, there is no contest")
def test_battling_a_rival_who_has_only_a_corner():
    played = table().play("fix-corner", ITALY, BO).put(BO, NOTHING).land(NOTHING).roll(4)
    assert (played.counts[ANN], len(played[BO].corners)) == (1, 1)


@by("battle first. Then do what the square says.")
def test_winning_a_battle_on_bankrupt():
    at = square("bankrupt")
    assert table(3, 3).put(BO, at).land(at).roll(*WIN).counts == [0, 2, 0]


@by("A win closes their US restaurant, and leaves the state empty.")
def test_a_battle_won_with_ten():
    assert table(10, 3).put(BO, NOTHING).land(NOTHING).roll(*WIN).counts == [10, 2, 0]


@by("Pick a rival who has a US restaurant and is not immune")
def test_a_cook_off_with_nobody_to_cook():
    assert table(1, 10, 0).land(square("cook-off", GREEN)).asking == ("roll", BO)


@by("swap one of theirs for yours, as in a battle")
def test_a_cook_off_won():
    assert table(1, 3).land(square("cook-off", GREEN)).roll(*WIN).counts == [2, 2, 0]


@by("Only the winner’s.", "Battle the pawn, and then, win or lose, attack for the corner.")
def test_a_rivals_pawn_on_another_rivals_corner():
    played = table(1, 1).play("fix-corner", ITALY, CY).put(BO, ITALY).land(ITALY)
    played.roll(*LOSE).roll(*WIN)
    assert [len(owner.corners) for owner in played.state.owners] == [1, 0, 0]


@by("reach or pass your home going forward")
def test_a_card_carries_ten_past_home():
    played = table(10, content=deck(("forward", 6))).draw(1, at=ahead(HOME, -3))
    assert played.outcome.winners == (ANN,)


@by("Moving back, you must end on it.")
def test_a_card_carries_ten_backwards_past_home():
    assert table(10, content=deck(("back", 3))).draw(1, at=ahead(HOME, 2)).outcome is None


@by("Drop below ten, and you are neither immune nor running.")
def test_ten_lands_on_lose_a_restaurant():
    assert table(10).land(square("lose", RED))[ANN].immune is False


@by("You must use it the first time that it would save anything")
def test_a_kept_card_is_not_wasted_on_nothing():
    played = table(content=deck("cancel-bankrupt", "lose")).draw(1).land(square("bankrupt"))
    assert played[ANN].cards == (1,)


@by("Yes, if it is one that stops a rival.")
def test_a_kept_card_saves_a_corner():
    played = table(content=deck("cancel-takeover", "lose")).draw(1, BO)
    played.play("fix-corner", ITALY, BO).land(ITALY).roll(*WIN)
    assert (len(played[BO].corners), played[BO].cards) == (1, ())


@by("starting with the player whose turn it is")
def test_one_card_makes_two_winners():
    played = table(9, 0, 9, content=deck("everyone-plants"))
    played.play("fix-corner", CORNERS[0], ANN).play("fix-corner", ITALY, CY)
    assert played.draw(1, BO).outcome.winners == (CY,)


@by("a rival’s home is never a Plant 1 square.")
def test_the_leader_of_the_plains_on_a_rivals_home():
    played = Table(executive=True).leading(ANN, PLAINS).land(square("home", GREEN))
    assert played.asking == ("roll", BO)
