"""A table to play at, in the words that a player would use."""

import pytest

from referee.core.dice import die
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.core.setup import Player
from referee.editions import load_content
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.chances import NOBODY, PASS

CONTENT = load_content("lunch-rush")
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
ANN, BO, CY, DI = range(4)
SIDES = ("friedeys", "ribs", "chickin", "loup")
JACK, QUEEN, KING = 11, 12, 13


def setup_for(players=3, sides=(), content=CONTENT, **house_rules):
    rules = {name.replace("_", "-"): value for name, value in house_rules.items()}
    if sides:
        seated = [Player(name, side) for name, side in zip(NAMES, sides, strict=False)]
        return GAME.setup(seated, content, {"decks": "restaurants", **rules})
    return GAME.setup(NAMES[:players], content, rules)


def move_from(words):
    """A die's face, a move, or its words: "serve 2 3"."""
    if not isinstance(words, str):
        return die(words) if isinstance(words, int) else words
    kind, *args = words.split()
    return Move(kind, tuple(int(a) if a.lstrip("-").isdecimal() else a for a in args))


class Lunch:
    """Ann rolls first."""

    def __init__(self, players=3, **choices):
        self.match = Match.begin(GAME, setup_for(players, **choices))
        self.play("first 0")

    def play(self, *moves):
        for move in moves:
            self.match = self.match.play(move_from(move))
        return self

    def refuses(self, move, because, rule=None):
        with pytest.raises(IllegalMoveError, match=because) as refusal:
            self.match.play(move_from(move))
        assert rule is None or rule in refusal.value.rules
        assert not self.offers(move)

    def offers(self, move):
        return self.prompt is not None and move_from(move) in self.prompt.moves

    @property
    def state(self):
        return self.match.state

    @property
    def prompt(self):
        return self.match.prompt

    @property
    def asks(self):
        return (self.prompt.kind, *self.prompt.seats)

    @property
    def said(self):
        return self.match.rulings[-1].text

    @property
    def scores(self):
        return self.state.scores


class Scorekeeper(Lunch):
    def customer(self, seat, hunger, food):
        return self.play(f"served {seat}", hunger, f"serve {food}" if food else "no-food")


class Full(Lunch):
    def __init__(self, players=3, **choices):
        super().__init__(players, level="full", **choices)

    def win(self, seat, hunger):
        """Only this seat bids, with the first card on offer."""
        self.play(hunger)
        while self.prompt.kind == "bid":
            self.play(self.prompt.moves[0] if self.prompt.seats == (seat,) else PASS)
        return self

    def decline(self, chance):
        return self.play(NOBODY[chance]) if self.prompt and self.prompt.kind == chance else self

    def seat(self, seat, hunger):
        return self.win(seat, hunger).decline("steal")

    def serve(self, seat, hunger, food):
        return self.seat(seat, hunger).play(f"serve {food}" if food else "no-food")

    def customer(self, seat, hunger, food):
        return self.serve(seat, hunger, food).decline("joker")


def dealt(*hands, **choices):
    """The referee deals these hands, such as "1 2 3 8 9 joker"."""
    lunch = Full(len(hands), dealt=True, **choices)
    return lunch.play(*(f"draw {card}" for hand in hands for card in hand.split()))
