"""A game to arrange and play in a test, by legal moves and corrections alone."""

import pytest

from referee.core.dice import die
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.designs import Design, army_move
from referee.games.leftovers.state import FRESH
from tests.games.leftovers.tables import CONTENT

NAMES = ("Ann", "Bo", "Cy", "Di")
ANN, BO, CY, DI = range(4)
TOP, BOTTOM, CRISPER, BUTTER_BIN, MEAT_DRAWER = range(5)
"""The places of a two-player fridge."""
SALAD = "fruit gritty white limp gelatinous palpitating"


def army(text, letter="A"):
    """ "fruit sour; bread" is a sour fruit called A1 and a bread called A2."""
    foods = (food.split() for food in text.split(";"))
    return [Design(f"{letter}{n}", food[0], tuple(food[1:])) for n, food in enumerate(foods, 1)]


class SetUp:
    """Starts before the first die. A food's name stands for its id in any move."""

    def __init__(self, players=2, content=CONTENT, version=None, **house_rules):
        # So that a test's dice are all asked for, whatever they show.
        house_rules.setdefault("roll_it_out", True)
        rules = {name.replace("_", "-"): value for name, value in house_rules.items()}
        self.match = Match.begin(GAME, GAME.setup(NAMES[:players], content, rules, version))
        self.ids = {}

    def __getattr__(self, name):
        return getattr(self.match, name)

    def __getitem__(self, name):
        return self.state.foods[self.ids[name]]

    def move(self, kind, *args):
        return Move(kind, tuple(self.ids.get(arg, arg) for arg in args))

    def make(self, *moves):
        """Plays one entry, and returns its public ruling. A drawn cover is always casserole."""
        moves = list(moves)
        while (prompt := self.match.play(*moves).prompt) and prompt.kind == "cover":
            moves.append(Move("draw-cover", ("casserole",)))
        self.match = self.match.play(*moves)
        self.ids = {food.name: food.id for food in self.state.foods if food.name} | self.ids
        return self.said()

    def play(self, kind, *args):
        return self.make(self.move(kind, *args))

    def roll(self, *faces):
        return self.make(*map(die, faces))

    def said(self, seat=None):
        return " ".join(ruling.text for ruling in self.match.rulings_for(seat))

    def offers(self, kind, *args):
        return self.move(kind, *args) in self.prompt.moves

    def refuses(self, kind, *args):
        """The reason. A refused move is never on offer."""
        assert not (self.prompt and self.offers(kind, *args))
        with pytest.raises(IllegalMoveError) as refusal:
            self.match.play(self.move(kind, *args))
        return str(refusal.value)

    def stock(self, shelf=1):
        """Seats the players in order, with shelf + 2 items a shelf, 3, the butter and 1."""
        players = len(self.state.players)
        self.roll(*(seat + 1 for seat in range(players) for _ in range(2)))
        self.roll(*[shelf] * (1 if self.state.rules.even_shelves else players), 1, 1)
        return self

    def player(self, seat):
        return self.state.players[seat]

    def items(self, place):
        return fridge.foods_in(self.state, place)


class Table(SetUp):
    """Starts on Ann's first turn, with empty banks. Her foods are A1, A2…; Bo's B1, B2…"""

    def __init__(self, *armies, actions=9, **options):
        super().__init__(len(armies), **options)
        self.stock()
        for seat, text in enumerate(armies):
            self.make(army_move(seat, army(text, "ABCD"[seat])))
        for seat in range(len(armies)):
            self.bank(seat, 0)
        if actions:
            self.play("fix-actions", actions)

    def bank(self, seat, points):
        self.play("fix-bank", seat, points)

    def unexplored(self, place):
        return [food.id for food in self.items(place) if not food.group]

    def fresh(self, place, group="dairy"):
        """The id of a fresh food there, explored at no cost."""
        food = self.unexplored(place)[0]
        self.play("fix-group", food, group)
        return food

    def clear(self, *places):
        """Takes the fresh food out."""
        for place in places:
            for food in self.items(place):
                if food.owner == FRESH:
                    self.play("fix-remove", food.id, "now")

    def scout(self, name, face=6):
        """Explores a rival's food, and first the fresh food around it."""
        while self.unexplored(self[name].place):
            self.fresh(self[name].place)
        self.play("explore", name)
        return self.roll(face) if self.state.rules.secret else self.said()

    def face(self, name):
        """Brings a rival's food to the top shelf, explored: no place bonus is met."""
        self.play("fix-place", name, TOP)
        self.scout(name)

    def attack(self, food, target, *faces):
        declared = self.play("attack", food, target)
        return self.roll(*faces) if faces else declared

    def taint(self, quality="congealed", face=6):
        """The compulsory spend and its roll."""
        return self.make(Move("buy", (self.state.step.food, quality)), die(face))

    def next_round(self):
        for _ in self.state.players:
            self.play("end")

    def view(self, seat, name):
        return GAME.view(self.state, seat).foods[self.ids[name]]
