import re
from random import Random

import pytest

from referee.core.autoplay import completed
from referee.core.match import Match
from referee.games.lunch_rush import GAME
from tests.conformance import Conformance
from tests.games.lunch_rush.table import CONTENT, SIDES, setup_for

HOUSE = {"any_meal": True, "unfed_zero": True, "die_left": True, "neutral_foils": True}
TABLES = {
    "scorekeeper": {"players": 2},
    "scorekeeper, house rules": {"players": 6, **HOUSE},
    "scorekeeper, restaurants": {"sides": SIDES},
    "full": {"players": 3, "level": "full"},
    "full, house rules": {"players": 5, "level": "full", "two_decks": True, **HOUSE},
    "full, restaurants": {"sides": SIDES, "level": "full"},
    "dealt": {"sides": SIDES[1:], "level": "full", "dealt": True},
}


class TestLunchRush(Conformance):
    game = GAME
    tablets_moves = ("end", "last")

    @pytest.fixture(params=TABLES)
    def setup(self, request):
        return setup_for(**TABLES[request.param])

    def random_game(self, setup, seed, limit=None):
        """At random, a Scorekeeper's lunch would be called off after a customer or two."""
        for attempt in range(1000):
            steps = list(super().random_game(setup, 1000 * seed + attempt, limit))
            if len(steps) > 25:
                return iter(steps)
        raise AssertionError("No game was long enough.")

    def recount(self, match):
        scores = [0] * len(match.setup.players)
        for customer, _, _ in match.state.visits:
            if customer.holder is not None:
                scores[customer.holder] += worth(match, customer)
        return scores

    @pytest.mark.parametrize("version", [1, 2, 3])
    def test_the_guided_game_runs_the_deck_out_under_each_rules_version(self, version):
        guide = GAME.guided_game()
        match = Match.begin(GAME, GAME.setup(guide.players, CONTENT, guide.house_rules, version))
        for lesson in guide.lessons:
            match = completed(match, lesson.moves, Random(0))
        assert match.outcome.ending == "deck ran out"

    def test_every_sum_in_a_ruling_is_right(self, setup):
        *_, last = self.random_game(setup, 5)
        text = " ".join(step.rulings[0].text for step in last.backwards())
        sums = re.findall(r"(-?\d+) ([-+×]) (\d+) = (-?\d+)", text.replace("−", "-"))
        assert sums
        for first, sign, second, result in sums:
            a, b = int(first), int(second)
            assert {"-": a - b, "+": a + b, "×": a * b}[sign] == int(result)


def worth(match, customer):
    foils = [match.state.rules.foils[card] for card in customer.foils]
    effects = [foil.effect for foil in foils]
    food, hunger = sum(customer.meal), customer.hunger
    if not food:
        points = 0 if match.setup.house_rules["unfed-zero"] else -hunger
    elif food <= hunger:
        points = food
    else:
        points = hunger if "no-waste" in effects else 2 * hunger - food
    points *= 2 ** effects.count("double")
    points += sum(f.amount * {"tip": 1, "complaint": -1}.get(f.effect, 0) for f in foils)
    return max(0, points) if "no-loss" in effects else points
