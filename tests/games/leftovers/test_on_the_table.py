"""Someone who follows only the "on the table" lines keeps the printed fridge right."""

import re
from random import Random

import pytest

from referee.core.autoplay import completed, draw
from referee.core.match import Match
from referee.core.moves import Move
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.state import FRESH
from tests.games.leftovers.table import CRISPER, NAMES, SALAD, TOP, SetUp, Table
from tests.games.leftovers.tables import CONTENT

_PLACE = r"(?:\w+ shelf|crisper|butter bin|meat drawer)"


def slots(words):
    runs = re.findall(rf"({_PLACE}) (\d+)(?: to (\d+))?", words)
    return [(at, n) for at, first, last in runs for n in range(int(first), int(last or first) + 1)]


class Board(dict):
    """By slot: the card, which way up it lies, the owner's marker and whether it is tired."""

    def follow(self, line):
        for order in filter(None, line.split(".")):
            self._do(order.strip())

    def _do(self, order):
        if said := re.fullmatch(r"Put (?:a card|cards|(\w+)’s army)( face down)? on (.*)", order):
            assert order.endswith("a marker on each card") == bool(said[1])
            for slot in slots(said[3]):
                assert slot not in self
                self[slot] = {"card": "", "down": bool(said[2]), "owner": said[1], "tired": False}
        elif said := re.fullmatch(r"Swap (.*) for (?:a fresh (\w+)|the butter) card", order):
            self._set(said[1], card=said[2] or CONTENT.butter_group, down=False)
        elif said := re.fullmatch(r"Turn (.*) face down, under (\w+)’s marker", order):
            self._set(said[1], down=True, owner=said[2])
        elif said := re.fullmatch(
            r"Put (\w+)’s marker on ([^,]*)(?:, in place of (\w+)’s)?", order
        ):
            assert self[slots(said[2])[0]]["owner"] == said[3]
            self._set(said[2], owner=said[1])
        elif said := re.fullmatch(r"Take the owner’s marker off (.*)", order):
            self._set(said[1], owner=None)
        elif said := re.fullmatch(r"Turn (.*) (to its tired side|upright)", order):
            self._set(said[1], tired=said[2] != "upright")
        elif said := re.fullmatch(r"Take (.*) off the board(?:, then close up (.*))?", order):
            for slot in slots(said[1]):
                del self[slot]
            self._close_up(said[2])
        else:
            said = re.fullmatch(
                rf"(?:Move|Lift) ({_PLACE} \d+)(?: to|, close up (.*), then put it on) (.*)", order
            )
            piece, (end,) = self.pop(*slots(said[1])), slots(said[3])
            self._close_up(said[2])
            assert end not in self
            self[end] = piece

    def _set(self, words, **changes):
        for slot in slots(words):
            self[slot] |= changes

    def _close_up(self, words):
        for place in re.findall(_PLACE, words or ""):
            pieces = [self.pop(slot) for slot in sorted(self) if slot[0] == place]
            self.update(((place, number), piece) for number, piece in enumerate(pieces, 1))

    def shows(self):
        return {at: (p["owner"] or p["card"], p["down"], p["tired"]) for at, p in self.items()}


def known_to_the_referee(state):
    return {
        (fridge.places(state)[food.place], food.number): (
            food.group if food.owner == FRESH else state.players[food.owner].name,
            not food.group if food.owner == FRESH else state.rules.secret,
            bool(food.tired),
        )
        for food in state.foods
    }


def any_correction(match, rng):
    kinds = {}
    for fix in GAME.corrections(match.state):
        if isinstance(fix.choices, tuple) and fix.kind != "fix-call":
            kinds.setdefault(fix.kind, []).append(fix)
    kind = rng.choice([kind for kind in kinds if kind != "fix-leave" or rng.random() < 0.2])
    fix = rng.choice(kinds[kind])
    return Move(kind, (*fix.args, rng.choice(fix.choices)[0]))


@pytest.mark.parametrize("seed", range(8))
def test_following_the_lines_keeps_the_board_equal_to_the_referees(seed):
    rng, board = Random(seed), Board()
    rules = {"secret-armies": seed % 2 == 1, "even-shelves": seed % 3 == 0}
    match = Match.begin(GAME, GAME.setup(NAMES[: 2 + seed % 3], CONTENT, rules, 1 + (seed > 1)))
    while match.number < 400 and (prompt := match.prompt):
        if match.state.round and rng.random() < 0.06:
            move = any_correction(match, rng)
        elif prompt.weights or rng.random() < 0.4:
            move = draw(prompt, rng)
        else:
            seat = prompt.seats[0]
            move = GAME.bots["bold"](GAME.view(match.state, seat), prompt, seat, rng)
        rolls_on = rng.random() < 0.5
        match = completed(match, [move], rng, lambda p, on=rolls_on: on and p.weights)
        board.follow(match.chores)
        assert board.shows() == known_to_the_referee(match.state), match.chores
    assert match.number > 40


def test_the_lines_are_short():
    assert SetUp().stock(2).chores == (
        "Put cards face down on top shelf 1 to 4, bottom shelf 1 to 4, crisper 1 to 3, "
        "butter bin 1 and meat drawer 1."
    )
    table = Table(f"{SALAD}; bread", "bread")
    table.attack("A1", table.fresh(TOP), 5, 3)
    assert table.chores == "Put Ann’s marker on top shelf 1."
    table.taint(face=1)
    assert table.chores == "Take top shelf 1 off the board."
    table.clear(CRISPER)
    table.play("shuffle", "A1", CRISPER)
    assert table.chores == "Lift top shelf 4, close up the top shelf, then put it on crisper 1."


def test_the_check_lists_each_slot_and_keeps_secrets():
    table = Table(f"{SALAD}; bread", "bread", secret_armies=True)
    table.attack("A1", table.fresh(TOP), 1, 5)
    table.play("fix-remove", "A2", "now")
    table.play("fix-remove", 1, "now")
    own, rivals = (dict(GAME.whereabouts(GAME.view(table.state, seat))) for seat in (0, 1))
    fresh = ("1: Cottage cheese, fresh dairy", "2: empty", "3: unexplored")
    assert own["Top shelf"] == (*fresh, "4: Ann’s A1, tired")
    assert rivals["Top shelf"] == (*fresh, "4: Ann’s secret food, tired")
    assert own["Crisper"] == ("1 to 3: unexplored",)
