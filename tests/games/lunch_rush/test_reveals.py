from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import Full, dealt


def revealed(lunch):
    return GAME.reveals(lunch.match.previous.state, lunch.state)


def test_a_card_dealt_or_played_face_up_reveals_and_a_die_or_a_pass_does_not():
    lunch = dealt("1 2 3 8 9 10", "1 2 3 8 9 10")
    assert revealed(lunch)
    assert not revealed(lunch.play(4))
    assert not revealed(lunch.play("pass"))
    assert revealed(lunch.play("bid 8"))


def test_real_cards_are_no_secret_of_the_referees():
    assert not revealed(Full().play(4, "bid 8"))
