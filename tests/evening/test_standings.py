"""Whole evenings, with everything that can happen at one, against a count of the test's own."""

import io
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import permutations
from random import Random

import pytest

from referee.core.corrections import CALL, CONCEDE, LEAVE
from referee.core.moves import Move
from referee.evening import rounds
from referee.games import PACKAGES
from referee.league.results import results
from referee.store.backups import backup_to_download
from referee.store.restore_backup import restore
from tests.evening.organising import now, planned, started, tablet_at
from tests.matches import steps
from tests.store.saving import adopt, export_of, play_on
from tests.tabs import Referee


class Night:
    def __init__(self, restart, size):
        self.restart, self.rng, self.referee = restart, Random(size), restart()
        self.here, self.gone = [f"Guest {n}" for n in range(size)], []
        self.tab = planned(self.referee, self.here)
        self.address = self.tab.frame["address"]
        self.results = {}
        """By round and table: each person's rank, where 0 is a win, and the table's key."""

    def tap(self, *args, **fields):
        assert self.tab.reload(self.address).tap(*args, **fields).notice == ""

    def comings_and_goings(self):
        rng = self.rng
        if rng.random() < 0.5 and len(self.here) > 2:
            self.gone.append(name := self.here.pop(rng.randrange(len(self.here))))
            self.tap("leave", name)
        if rng.random() < 0.5:
            is_back = self.gone and rng.random() < 0.4
            self.here.append(self.gone.pop() if is_back else f"Late {rng.randrange(10**9)}")
            self.tap("arrive", names=self.here[-1])
        if rng.random() < 0.3:
            self.referee = self.restart()
            self.tab = self.referee.open(self.address)

    def on_paper(self, key, people):
        scores = [self.rng.randrange(4) for _ in people]
        self.tab.reload(f"page=record&id={key}")
        self.tab.press("Save", **{f"score-{n}": str(score) for n, score in enumerate(scores)})
        self.results[key] = dict(zip(people, (max(scores) - s for s in scores), strict=True))

    def on_the_screen(self, number, key, people):
        """After a round of turns, they give up or leave one by one, or else call the game."""
        tablet, store = tablet_at(self.referee, number), self.referee.room.store
        match = self.referee.match(table := tablet.seen["table"])
        if match.game.id == "takeover" and self.rng.random() < 0.5:
            play_on(store, table, match := next(m for m in steps(match) if m.state.round > 2))
            tablet.reload().play(Move(CALL, ("now",)))
            best = max(player.score for player in match.standings)
            self.results[key] = {player.name: best - player.score for player in match.standings}
            return
        play_on(store, table, next(steps(match)))
        order = self.rng.sample(range(len(people)), len(people))
        kind = self.rng.choice((CONCEDE, LEAVE))
        # A slip first, which is undone.
        tablet.reload().play(Move(kind, (order[0],))).press("Undo")
        for seat in order[:0:-1]:
            assert tablet.play(Move(kind, (seat,))).notice == ""
        self.results[key] = {people[seat]: rank for rank, seat in enumerate(order)}

    def play_round(self, number):
        self.tap("seat", number)
        self.comings_and_goings()
        self.tap("swap", *self.rng.sample(self.here, 2))
        self.tap("begin", number)
        tables = now(self.referee).evening.round.tables
        assert sorted(name for table in tables for name in table.people) == sorted(self.here)
        for at, table in enumerate(tables, 1):
            if self.rng.random() < 0.6:
                self.on_the_screen(at, table.identity, table.people)
            else:
                self.on_paper(table.identity, table.people)
        self.comings_and_goings()
        corrected = self.rng.choice([*self.results])
        kept = (t for each in now(self.referee).evening.rounds for t in each.tables)
        self.on_paper(corrected, next(t.people for t in kept if t.identity == corrected))

    def count(self):
        points, wins = Counter(), Counter()
        for ranks in self.results.values():
            wins.update(name for name, rank in ranks.items() if rank == 0)
            for one, other in permutations(ranks, 2):
                halves = (ranks[one] < ranks[other]) + (ranks[one] <= ranks[other])
                points[one] += Fraction(30 * halves, len(ranks) - 1)
        return {name: (points[name], wins[name]) for name in {*points, *self.here}}


@pytest.mark.parametrize(
    "size",
    [pytest.param(n, marks=[pytest.mark.slow] * (n > 7)) for n in (*range(2, 14), 17, 23, 31, 40)],
)
def test_the_standings_equal_an_independent_count(restart, size, monkeypatch):
    monkeypatch.setattr(rounds, "Random", partial(Random, size))
    night = Night(restart, size)
    for number in (1, 2, 3):
        assert not now(night.referee).champions
        night.play_round(number)
        standings, counted = now(night.referee), night.count()
        scored = {line.name: (line.points, line.wins) for line in standings.lines}
        assert scored == counted
    assert {*standings.champions} == {
        n for n, each in counted.items() if each == max(counted.values())
    }
    assert [each.game for each in standings.evening.rounds] == [*PACKAGES]
    assert len(results(night.referee.room.store.history)) == len(night.results)


def test_a_backup_carries_an_evening_even_to_where_its_game_came_first_as_an_export(
    referee, tmp_path
):
    started(referee, ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"))
    tablet, store = tablet_at(referee, 2), referee.room.store
    tablet.tap("roll").play(Move(CONCEDE, (0,))).play(Move(CONCEDE, (1,)))
    other = Referee(tmp_path / "other")
    adopt(other.room.store, export_of(store, tablet.seen["table"]))
    restore(other.room.store, io.BytesIO(backup_to_download(store)))
    assert now(other).lines == now(referee).lines and now(other).lines[0].points == 60
    assert "Roll" in tablet_at(other, 1).text
    other.room.close()
