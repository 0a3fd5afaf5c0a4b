import re

import pytest

from referee.games.takeover import GAME
from referee.games.takeover.states import STATES
from tests.conformance import Conformance
from tests.games.takeover.table import CONTENT, PLAYERS

ALL_ON = dict.fromkeys(("exact-home", "safe-ten", "quick-start", "risky-battles"), True)
TABLES = [(2, {}), (3, {"states": "players"}), (4, ALL_ON | {"round-limit": 20}), (5, {})]
TABLES += [(2, {"executive": True}), (4, ALL_ON | {"executive": True, "round-limit": 15})]
COUNTRIES = [CONTENT.squares[at].name for at in CONTENT.corners]


class TestTakeover(Conformance):
    game = GAME

    @pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]} {' '.join(table[1])}")
    def setup(self, request):
        players, house_rules = request.param
        return GAME.setup(PLAYERS[:players], CONTENT, house_rules)

    def recount(self, match):
        """Keeps a board as a table would: by doing what the rulings say."""
        board = {}
        for step in [*match.backwards()][::-1]:
            for sentence in step.rulings[0].text.split(". "):
                if said := re.search(r"(\w+) plants in ([^.]+?)(, making|\.?$)", sentence):
                    for place in re.split(", | and ", said[2]):
                        assert place not in board
                        board[place] = said[1]
                elif said := re.search(r"(\w+) takes (.+) from (\w+)", sentence):
                    assert board[said[2]] == said[3]
                    board[said[2]] = said[1]
                elif said := re.search(r"(\w+) loses every restaurant", sentence):
                    board = {place: who for place, who in board.items() if who != said[1]}
                elif said := re.search(r"(\w+) loses ([A-Z][\w ]+)", sentence):
                    assert board.pop(said[2]) == said[1]
        assert set(board) <= {*COUNTRIES, *(str(state.name) for state in STATES.values())}
        return [[*board.values()].count(player.name) for player in match.setup.players]

    def test_ft6_ft26_no_place_has_two_restaurants_and_no_chain_runs_out_of_tokens(self, setup):
        for match in self.random_game(setup, 7):
            owners = match.state.owners
            places = [place for owner in owners for place in (*owner.states, *owner.corners)]
            assert len(places) == len(set(places))
            assert all(len(owner.states) <= 10 and owner.restaurants <= 14 for owner in owners)
            kept = [card for owner in owners for card in owner.cards]
            assert len({*kept, *match.state.pile}) == len(kept) + len(match.state.pile)
