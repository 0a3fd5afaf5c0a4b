"""No mix of play, fixes and copying between two folders costs a move or doubles a game."""

import io
import time
from collections import Counter
from itertools import count
from random import Random

import pytest

from referee.api import Move
from referee.core.amending import amend
from referee.core.autoplay import completed, draw
from referee.store.restore_backup import restore
from tests.store.saving import KINDS, adopt, download, export_of, game, save_entry

LIVE, ANSWERS = ("playing", "finished"), ("this", "that", "both")
DOINGS = (
    *["play", "take_in"] * 4,
    *["export", "back_up", "decide"] * 2,
    *["new", "undo", "fix", "delete", "bring_back", "empty_bin"],
)


def line(saved):
    """Its first player's name tells the games of this test apart."""
    return (saved.match.setup.players[0].name, *saved.match.entries())


def begins(whole, start):
    return whole[: len(start)] == start


class Folder:
    """With every line of play that it has been trusted with."""

    def __init__(self, store, rng, files, names, answers):
        self.store, self.rng, self.files, self.names = store, rng, files, names
        self.owed, self.allowed, self.answers = set(), Counter(), answers

    def games(self, *shelves):
        listings = (game for shelf in shelves for game in self.store.history.shelf(shelf))
        return [self.store.games.load(listing.id) for listing in listings]

    def lines(self):
        waiting = map(self.store.games.load, self.store.bin.undecided())
        return {line(saved) for saved in (*self.games(*LIVE, "deleted"), *waiting)}

    def counting(self):
        rows = self.store.database.rows("SELECT id FROM games WHERE NOT set_aside")
        return Counter(line(self.store.games.load(game_id))[0] for (game_id,) in rows)

    def do(self, doing):
        live = self.games(*LIVE)
        getattr(self, doing if live or doing == "take_in" else "new")(
            live and self.rng.choice(live)
        )
        held = self.lines()
        for name, times in self.counting().items():
            assert times <= max(1, self.allowed[name]), "A game counts twice."
        for owed in self.owed:
            assert any(begins(each, owed) for each in held), "A move is lost."
        self.owed = held

    def new(self, _):
        players = (f"Game {next(self.names)}", "Bo")
        self.store.games.create(game(0, self.rng.choice([*KINDS]), players))

    def play(self, saved):
        for _ in range(self.rng.randrange(6)):
            if prompt := saved.match.prompt:
                is_called = self.rng.random() < 0.03
                move = Move("fix-call", ("now",)) if is_called else draw(prompt, self.rng)
                entry = completed(saved.match, [move], self.rng).entry
                saved = save_entry(self.store, saved.id, saved.revision, entry)

    def undo(self, saved):
        if saved.match.number:
            self.store.games.undo(saved.id, saved.revision)
            self.owed.discard(line(saved))

    def fix(self, saved):
        if last := saved.match.number:
            fixed = amend(saved.match, self.rng.choice([last, self.rng.randint(1, last)]), [])
            self.store.games.rewrite(saved.id, saved.revision, fixed.match)

    def delete(self, saved):
        self.store.bin.put(saved.id)

    def bring_back(self, _):
        if binned := self.games("deleted"):
            self.store.bin.bring_back(self.rng.choice(binned).id)

    def empty_bin(self, _):
        self.owed -= {line(saved) for saved in self.games("deleted")}
        self.store.bin.empty(float("inf"))

    def export(self, saved):
        self.files.append((export_of(self.store, saved.id), {line(saved)}, Counter()))

    def back_up(self, _):
        self.files.append((download(self.store).getvalue(), self.lines(), self.counting()))

    def take_in(self, _):
        if not self.files:
            return
        raw, lines, kept_apart = self.rng.choice(self.files[-4:])
        before = {saved.id: saved for saved in self.games(*LIVE)}
        restore(self.store, io.BytesIO(raw)) if raw.startswith(b"PK") else adopt(self.store, raw)
        self.owed |= lines
        self.allowed |= kept_apart
        for game_id, was in before.items():
            now = self.store.games.load(game_id).match
            assert begins(now.entries(), was.match.entries()), "A game changed unasked."
            came_next = now.after(was.match.number + 1).entry
            is_back = now.number > was.match.number and was.undone[:1] == (came_next,)
            assert not is_back, "What was undone came back unasked."

    def decide(self, _):
        for copy_id in self.store.bin.undecided():
            this, that = (line(copy.saved) for copy in self.store.bin.disagreement(copy_id))
            answer, counted = ANSWERS[self.answers.total() % 3], self.counting()[this[0]]
            chosen = self.store.games.load(self.store.bin.decide(copy_id, answer))
            assert line(chosen) == (this if answer == "this" else that)
            assert self.counting()[this[0]] == counted + (answer == "both")
            self.allowed |= self.counting()
            self.answers[answer] += 1


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(n, n + 4) for n in (0, 4, 8)], ids=str)
def test_any_mix(reopen, tmp_path, seeds, monkeypatch):
    answers = Counter()
    for seed in seeds:
        rng, files, names = Random(seed), [], count()
        monkeypatch.setattr(time, "time", lambda rng=rng: 1.7e9 + rng.uniform(0, 1e6))
        folders = [
            Folder(reopen(tmp_path / f"{seed}{n}"), rng, files, names, answers) for n in "ab"
        ]
        for doing in rng.choices(DOINGS, k=130):
            rng.choice(folders).do(doing)
    assert set(answers) == set(ANSWERS)
