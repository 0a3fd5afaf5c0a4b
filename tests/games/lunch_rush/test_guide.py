from random import Random

from referee.core.autoplay import completed
from referee.core.match import Match
from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, CONTENT


def guided_lunch():
    guide = GAME.guided_game()
    match = Match.begin(GAME, GAME.setup(guide.players, CONTENT, guide.house_rules))
    for lesson in guide.lessons:
        match = completed(match, lesson.moves, Random(0))
    return match


def test_the_guide_scores_as_its_lessons_say():
    match = guided_lunch()
    assert [visit.points for visit in match.state.visits] == [5, -2, 0, 3]
    assert match.outcome.winners == (ANN,)


def test_the_guide_meets_every_rule_of_a_turn():
    cited = {rule for step in guided_lunch().backwards() for r in step.rulings for rule in r.rules}
    assert cited >= {f"LR{number}" for number in (*range(3, 12), *range(13, 17))}


def test_the_rulebook_has_every_rule():
    assert list(GAME.rulebook.rules) == [f"LR{number}" for number in range(1, 23)]
