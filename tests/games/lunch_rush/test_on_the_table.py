"""A table that does only what it is told keeps its real cards and die in step."""

import re
from random import Random

import pytest

from referee.core.autoplay import completed, draw
from referee.core.match import Match
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.tables import HAND
from tests.games.lunch_rush.table import ANN, BO, NAMES, SIDES, Full, Scorekeeper, setup_for
from tests.games.lunch_rush.test_conformance import TABLES

NAME = re.compile(rf"\b(?:{'|'.join(NAMES)})\b")


class RealTable:
    """Counts of cards, the bids that are down, and the die. It reads only the line's words."""

    def __init__(self, rules):
        self.full, self.deck_of = rules.full, rules.deck_of
        self.decks = [sum(deck) for deck in rules.decks]
        self.hands = dict.fromkeys(range(len(rules.sides)), 0)
        self.bids, self.die_with, self.die_shows = {}, None, 0

    def do(self, before, move):
        """What the players did themselves, and then told the referee."""
        if move.kind == "die" and before.phase != "portion":
            self.die_shows = move.args[0]
        elif move.kind == "fix-cards":
            self.decks[move.args[0]] = move.args[1]
        elif move.kind == "bid":
            self.hands[before.waiting[0]] -= 1
            self.bids[before.waiting[0]] = move.args[0]
        elif move.kind == "serve":
            self.hands[before.holder] -= len(move.args)
        elif move.kind in ("steal", "joker", "foil") and self.full:
            self.hands[move.args[0]] -= 1

    def follow(self, line):
        for order in re.findall(r"\w[^.]*", line):
            named = [NAMES.index(name) for name in NAME.findall(order)]
            numbers = [int(number) for number in re.findall(r"\d+", order)]
            match re.sub(r"\d+", "N", NAME.sub("X", order)):
                case "Everyone draws up to six":
                    for seat, held in self.hands.items():
                        self.draw(seat, HAND - held)
                case "X discards one card and draws one":
                    self.hands[named[0]] -= 1
                    self.draw(named[0], 1)
                case "Discard the top card of the deck" | "Discard the top card of X’s deck":
                    self.decks[named[0] if named else 0] -= 1
                case "Discard the bids" | "Discard the cards played":
                    self.bids = {}
                case "Put X’s cards away":
                    del self.hands[named[0]]
                    self.bids.pop(named[0], None)
                case "X takes the die":
                    self.die_with = named[0]
                case "Turn the die to N":
                    self.die_shows = numbers[0]
                case other:
                    assert re.fullmatch("(X draws N(, | and )?)+", other), order
                    for seat, cards in zip(named, numbers, strict=True):
                        self.draw(seat, cards)

    def draw(self, seat, cards):
        self.hands[seat] += cards
        self.decks[self.deck_of[seat]] -= cards

    def check(self, state):
        assert set(self.hands) == set(state.playing)
        if state.phase in ("first", "closing") or (state.phase == "reroll" and not self.full):
            return
        assert self.die_with == state.roller
        assert state.customer.hunger in (0, self.die_shows)
        if self.full:
            assert self.hands == {seat: state.held[seat] for seat in state.playing}
            assert self.decks == list(state.left)
            assert self.bids == (dict(state.bids) if state.phase == "bid" else {})
        else:
            assert set(self.hands.values()) == {HAND}


def any_move(match, rng):
    state, prompt = match.state, match.prompt
    if rng.random() < 0.05:
        fix = rng.choice([fix for fix in GAME.corrections(state) if fix.choices])
        values = fix.choices if isinstance(fix.choices, range) else [v for v, _ in fix.choices]
        if fix.kind != "fix-call":
            return fix.move(rng.choice(values))
    move = draw(prompt, rng)
    return any_move(match, rng) if move.kind == "end" and rng.random() < 0.9 else move


@pytest.mark.parametrize("table", [name for name in TABLES if name != "dealt"])
def test_following_only_the_lines_keeps_the_real_pieces_in_step(table):
    kinds = set()
    for seed in range(20):
        rng, match = Random(seed), Match.begin(GAME, setup_for(**TABLES[table]))
        real = RealTable(match.state.rules)
        while match.number < 300:
            state = match.state
            match = completed(match, [any_move(match, rng)], rng)
            if match.outcome:
                break
            for move in match.entry:
                kinds.add(move.kind)
                real.do(state, move)
                state, _ = GAME.apply(state, move)
            real.follow(match.chores)
            real.check(match.state)
    assert {"fix-roller", "joker", "serve"} <= kinds
    assert "fix-leave" in kinds or len(match.standings) == 2


def test_the_line_after_a_meal():
    line = "Discard the cards played. Cy takes the die. Everyone draws up to six."
    assert Scorekeeper().customer(BO, 4, 4).match.chores == line


def test_a_deck_that_cannot_fill_every_hand_says_who_draws():
    lunch = Full(2).play(4, "bid 8", "bid 9", "nobody steal", "serve 3 1", "fix-cards 0 2")
    assert "Ann draws 1 and Bo draws 1." in lunch.decline("joker").match.chores


def test_the_check_list_has_the_die_the_hands_the_meal_and_the_decks():
    lunch = Full(sides=SIDES[:2]).serve(ANN, 2, "1 1").play("foil 1 nameless-hunger")
    left = "30 cards to draw"
    assert dict(GAME.whereabouts(lunch.state)) == {
        "The die": ("With Ann", "Showing 4"),
        "Ann": (
            *("3 cards in hand", "The customer", "A meal of 1 + 1", "Nameless Hunger"),
            "A score of 0",
        ),
        "Bo": ("5 cards in hand", "A score of 0"),
        "Ann’s deck": (left, "Played face up: 1 (×2), 9"),
        "Bo’s deck": (left, "Played face up: Nameless Hunger"),
    }


def test_the_scorekeepers_check_list_claims_no_count_of_the_deck():
    assert dict(GAME.whereabouts(Scorekeeper(2).customer(ANN, 4, 4).state)) == {
        "The die": ("With Bo",),
        "Ann": ("6 cards in hand", "A score of 4"),
        "Bo": ("6 cards in hand", "A score of 0"),
    }
