import re
from collections import Counter

import pytest

from referee.games.leftovers import GAME, fridge
from tests.conformance import Conformance
from tests.games.leftovers.table import NAMES
from tests.games.leftovers.tables import CONTENT, TABLES

ALL_ON = dict.fromkeys(("round-down", "kept-sixes", "halve-again", "high-ground"), True)
SECRET = {"secret-armies": True}
TABLE_KINDS = {
    "2 open": (2, {}),
    "3 open, house rules": (3, ALL_ON | {"target": 200}),
    "4 open": (4, {}),
    "2 secret, house rules": (2, SECRET | ALL_ON),
    "3 secret": (3, SECRET),
    "4 secret": (4, SECRET | {"target": 150}),
}
COST = {row["name"]: row["cost"] for row in (*TABLES["groups"], *TABLES["qualities"])}


class TestLeftovers(Conformance):
    game = GAME
    limit = 300

    @pytest.fixture(params=TABLE_KINDS)
    def setup(self, request):
        players, house_rules = TABLE_KINDS[request.param]
        return GAME.setup(NAMES[:players], CONTENT, house_rules)

    def recount(self, match):
        """Prices every food from the raw tables."""
        points = [0] * len(match.setup.players)
        for food in match.state.foods:
            if food.owner >= 0:
                bought = (food.group, *food.qualities, *food.very, *food.very)
                points[food.owner] += sum(COST[word] for word in bought)
        return points

    def test_banks_match_what_the_moves_cost_and_the_rulings_paid(self, setup):
        banks = Counter()
        for match in self.random_game(setup, 5):
            for move, ruling in zip(match.entry, match.rulings, strict=True):
                if move.kind in ("buy", "very"):
                    payer = NAMES[match.previous.prompt.seats[0]]
                    banks[payer] -= COST[move.args[1]] * (2 if move.kind == "very" else 1)
                for name, points in re.findall(
                    r"(\w+) (?:banks|\w+ it and earns) (\d+)", ruling.text
                ):
                    banks[name] += int(points)
            assert all(0 <= player.bank == banks[player.name] for player in match.state.players)

    def test_ml5_ml20_every_food_has_one_of_12_slots_to_itself(self, setup):
        for match in self.random_game(setup, 6):
            state = match.state
            for place in range(len(fridge.places(state))):
                numbers = [food.number for food in fridge.foods_in(state, place)]
                assert numbers == sorted(set(numbers) & set(range(1, 13)))
            counts = Counter(food.owner for food in state.foods)
            assert all(player.foods == counts[seat] for seat, player in enumerate(state.players))
