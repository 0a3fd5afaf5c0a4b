from referee.core.match import Match
from referee.games.takeover import GAME
from tests.games.takeover.table import CONTENT, square

# What each lesson's text promises, in order.
PROMISED = [
    "Ann rolls 5",
    "Ann starts",
    "stays at home",
    "Bo plants in Georgia and",
    "Ann plants in Texas",
    "battle!",
    "",
    "",
    "Bo takes Texas",
    "Order Takeout",
    "Ann plants",
    "Bo plants in France",
    "Plant 2. The square has Ann’s emblem",
    "Bo challenges Ann",
    "Ann holds on",
    "France. Bo holds the corner",
    "Ann takes France",
    "Bo loses",
    "Bo’s turn",
    "nothing happens",
    "Ann wins with 10 restaurants in the US and 1 in Europe",
]


def test_each_lesson_does_what_it_promises_on_todays_track():
    guide = GAME.guided_game()
    match = Match.begin(GAME, GAME.setup(guide.players, CONTENT, guide.house_rules))
    for lesson, promised in zip(guide.lessons, PROMISED, strict=True):
        match = match.play(*lesson.moves)
        assert promised in match.rulings[-1].text, lesson.text
    assert match.previous.state.owners[0].at + 2 == square("bankrupt")
