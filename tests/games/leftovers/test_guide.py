from random import Random

from referee.core.autoplay import completed
from referee.core.match import Match
from referee.editions import load_content
from referee.games.leftovers import GAME

# What each lesson's text promises, in order.
PROMISED = [
    "Ann takes the top shelf",
    "Ann’s turn: 2 actions for 5 foods",
    "Ann explores the top shelf",
    "dairy. It is Cottage cheese",
    "Fruit salad attacks Cottage cheese",
    "",
    "rolls its six again",
    "Fruit salad 5 + 3 = 8 beats Cottage cheese 3",
    "make Cottage cheese sour",
    "Cottage cheese goes unnoticed",
    "VERY gelatinous: defence flat 4 → 1 die + 1",
    "Bo explores the butter",
    "Wurst Nightmare attacks Butter",
    "only ties with Butter",
    "Grapes of Wrath is moved to the meat drawer",
    "Ann shuffles Stale crust to the butter bin",
    "Ann explores Grapes of Wrath",
    "Ann’s turn",
    "Fruit salad attacks Grapes of Wrath",
    "Fruit salad 4 + 3 = 7 beats Grapes of Wrath",
    "Grapes of Wrath strikes back at Fruit salad",
    "+ 1 six = 4 only ties with Fruit salad",
    "make Grapes of Wrath white",
    "and got 5. Ann controls the top shelf, the butter bin and the meat drawer",
]


def test_each_lesson_starts_with_a_move_on_offer_and_does_what_it_promises():
    guide = GAME.guided_game()
    match = Match.begin(GAME, GAME.setup(guide.players, load_content(GAME.id), guide.house_rules))
    for lesson, promised in zip(guide.lessons, PROMISED, strict=True):
        assert lesson.moves[0] in match.prompt.moves or "Show me" in lesson.text
        match = completed(match, lesson.moves, Random(0))
        assert promised in " ".join(ruling.text for ruling in match.rulings), lesson.text
    assert match.outcome[:2] == ((0,), "three places")
