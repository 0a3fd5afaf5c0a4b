"""A game to arrange and play in a test. Squares are found by kind, so tuning moves no test."""

from itertools import cycle, islice

from referee.core.dice import die
from referee.core.match import Match
from referee.core.moves import Move
from referee.core.setup import Player
from referee.editions import load_content
from referee.games.takeover import GAME
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.regions import LEAD
from referee.games.takeover.tables import Card, Square

CONTENT = load_content("takeover")
SIZE = len(CONTENT.squares)
ANN, BO, CY, DI, ED = range(5)
PLAYERS = tuple(map(Player, ("Ann", "Bo", "Cy", "Di", "Ed"), CONTENT.chain))
ORANGE, RED, PURPLE, YELLOW, GREEN = CONTENT.chain
CORNERS = [at + 1 for at in CONTENT.corners]
WIN, LOSE = (5, 1, 1), (1, 1, 6)


def square(kind, chain=""):
    return next(sq.number for sq in CONTENT.squares if (sq.kind, sq.chain) == (kind, chain))


def ahead(number, steps):
    return (number - 1 + steps) % SIZE + 1


def edited(**tables):
    built_in = {"chains": CONTENT.chains, "track": CONTENT.track, "cards": CONTENT.cards}
    return TakeoverContent(**built_in | tables)


def track_of(across, down, chains=CONTENT.chains):
    """Content with so many squares between the corners, listed out of order."""
    homes = [("home", chain.id) for chain in chains]
    usual = [(sq.kind, sq.chain and chains[sq.number % len(chains)].id) for sq in CONTENT.squares]
    others = cycle(pair for pair in usual if pair[0] not in ("home", "europe"))
    kinds, rows = iter([*homes, *islice(others, 80)]), []
    for at, length in zip(CONTENT.corners, (across, down) * 2, strict=True):
        rows.append(CONTENT.squares[at].model_dump(exclude={"number"}))
        rows += [{"kind": kind, "chain": chain} for kind, chain in islice(kinds, length)]
    track = [Square(number=number, **row) for number, row in enumerate(rows, 1)]
    return edited(chains=chains, track=track[::-1], cards=[c for c in CONTENT.cards if not c.acts])


def deck(*effects):
    """Content whose cards 1, 2… are each an effect, or (effect, amount), or that and `acts`."""
    rows = [(effect,) if isinstance(effect, str) else effect for effect in effects]
    columns = ("effect", "amount", "acts")
    return edited(
        cards=[
            Card(number=n, title=f"Test {n}", **dict(zip(columns, row, strict=False)))
            for n, row in enumerate(rows, 1)
        ]
    )


class Table:
    """Starts on Ann's first turn, unless `first` is None."""

    def __init__(self, players=3, content=CONTENT, first=ANN, version=None, **house_rules):
        rules = {name.replace("_", "-"): value for name, value in house_rules.items()}
        self.match = Match.begin(GAME, GAME.setup(PLAYERS[:players], content, rules, version))
        if first is not None:
            self.play("fix-turn", first)

    def __getitem__(self, seat):
        return self.state.owners[seat]

    def __getattr__(self, name):
        return getattr(self.match, name)

    @property
    def ruling(self):
        return self.match.rulings[-1]

    @property
    def counts(self):
        return [len(owner.states) for owner in self.state.owners]

    @property
    def asking(self):
        return self.prompt.kind, *self.prompt.seats

    @property
    def whereabouts(self):
        return {str(place): (*map(str, lines),) for place, lines in GAME.whereabouts(self.state)}

    def play(self, kind, *args):
        self.match = self.match.play(Move(kind, args))
        return self

    def roll(self, *faces):
        self.match = self.match.play(*map(die, faces))
        return self

    def having(self, *counts):
        for seat, number in enumerate(counts):
            if number == 10 and not self[seat].started:
                self.put(seat, ahead(self[seat].at + 1, 1))
            self.play("fix-count", seat, number)
        return self

    def holding(self, seat, codes):
        for code in codes.split() if isinstance(codes, str) else codes:
            self.play("fix-state", code, seat)
        return self

    def leading(self, seat, region):
        return self.holding(seat, region.states[:LEAD])

    def put(self, seat, number):
        return self.play("fix-pawn", seat, number)

    def land(self, number, seat=ANN):
        """Roll a 1 onto this square: under the executive rules, the 1 of a 1 and a 2."""
        self.play("fix-turn", seat).put(seat, ahead(number, -1)).roll(1)
        return self.roll(2).play("move", 1) if self.state.rules.executive else self

    def draw(self, card, seat=ANN, at=None):
        return self.land(at or square("takeout"), seat).play("card", card)
