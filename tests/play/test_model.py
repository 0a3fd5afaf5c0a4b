"""A tablet, two phones and a watcher tap at random, and a model of the table keeps them honest.

The third player has no phone. Devices often tap an old frame, or what they were never offered.
"""

import re
from collections import Counter
from random import Random

import pytest

from referee.core.autoplay import needs_nobody
from referee.core.corrections import FIX
from referee.games.leftovers.designs import Design
from referee.games.leftovers.state import FRESH
from referee.play import dice
from referee.store import games
from tests.browser.leftovers import fielded, fix, stocked
from tests.server import new_match

NAMES, PHONES = ("Ann", "Bo", "Cy"), (0, 1)
ARMY = (("casserole", ("gelatinous",), "bread"), ("dairy", ("gritty",), "fruit"), ("meat", (), ""))
NOT_AT_RANDOM = {"go", "theme", "print", "sit", "free", "rematch", "begin-fix"}


def secret_armies():
    """Every food's name is a secret, and says whose."""
    armies = [[Design(f"Hush{seat}{n}", *food) for n, food in enumerate(ARMY)] for seat in range(3)]
    match = fielded(stocked(NAMES, secret_armies=True), *armies)
    # With no fresh food, every exploration and fight is of a secret.
    return match.play(*(fix("remove", f.id, "now") for f in match.state.foods if f.owner == FRESH))


def known_to(match, seat):
    """What it has seen of rivals' foods, and what they have claimed to be."""
    foods = [f for f in getattr(match.game.view(match.state, seat), "foods", ()) if f.veiled]
    return {(food.id, fact) for food in foods for fact in (food.shown, *food.told) if fact}


class Model:
    def __init__(self, referee, match, rng):
        self.referee, self.rng, self.table = referee, rng, referee.save(match)
        self.tabs = {seat: referee.phone(self.table, seat) for seat in (*PHONES, None)}
        self.tabs["tablet"] = referee.tablet(self.table)
        self.makers, self.last, self.counts = {}, {}, Counter()
        self.fixing, self.holder, self.is_out = False, None, False
        self.held = {seat: set() for seat in range(3)}

    @property
    def saved(self):
        return self.referee.room.store.games.load(self.table)

    @property
    def notes(self):
        return [note.text for note in self.referee.room.store.notes.of(self.table)]

    def choose(self, tab):
        rng, match = self.rng, self.saved.match
        offered = [action for _, action in tab.buttons() if action[0] not in NOT_AT_RANDOM]
        answers = [action for action in offered if action[0] in ("play", "roll", "peek")]
        legal = [("play", m.kind, *m.args) for m in match.prompt.moves] if match.prompt else []
        fights = [action for action in legal if action[1] in ("attack", "explore")]
        odd = [
            ("begin-fix", max(2, match.number - rng.randrange(3))),
            ("peek", rng.randrange(3)),
            ("play", "fix-name", rng.randrange(3), f"Name{rng.randrange(99)}"),
            ("open", "log"),
            ("open", "sheet"),
            ("redo",),
            ("undo",),
        ]
        ends = [("keep-fix",), ("drop-fix",)] * self.fixing
        kinds = [offered, answers, answers, legal, fights, fights, [("roll",)], odd, ends]
        action = rng.choice(rng.choice([kind for kind in kinds if kind]))
        return ("undo",) if rng.random() < 0.12 else tuple(action)

    def step(self):
        prompt = self.saved.match.prompt
        asked = [seat if seat in PHONES else "tablet" for seat in (prompt.seats if prompt else ())]
        who = self.rng.choice([*PHONES, "tablet", "tablet", None, *asked * 3])
        tab, before, notes = self.tabs[who], self.saved, self.notes
        if self.rng.random() < 0.85:
            tab.reload(tab.frame["address"])
        is_stale = tab.seen["revision"] != before.revision
        is_repeat = who in self.last and self.rng.random() < 0.1
        if not is_repeat:
            self.last[who] = (self.choose(tab), f"{self.table} {self.rng.random()}")
        action, tap_id = self.last[who]
        tab.answer(tab.send_tap(*action, tap_id=tap_id))
        after, told = self.saved, self.notes[len(notes) :]
        assert "dropped its tray" not in tab.notice and tab.seen, (action, tab.text)
        if after.revision != before.revision:
            assert not is_repeat and who is not None
            assert who == "tablet" or not self.fixing
            assert not is_stale or action[0] == "keep-fix"
            self.judge(who, action, before.match, after.match, told)
        elif action[0] in ("play", "roll", "undo") and not (is_repeat or self.fixing):
            assert tab.notice, f"{who} tapped {action}, and it was dropped without a word"
            self.counts["refused"] += 1
        if who == "tablet":
            self.fixing = bool(tab.seen["fix"])
            if action[0] == "peek" and action[1:] not in ((), (self.holder,)) and not is_repeat:
                self.holder = action[1]
                assert self.holder not in PHONES or "stood in" in told[0]
        self.check_secrets(who, after.match)

    def judge(self, who, action, before, after, told):
        self.counts[action[0], who == "tablet"] += 1
        if action[0] in ("play", "play-all", "roll"):
            assert after.entries()[:-1] == before.entries()
            self.makers[after.number] = (who, action[0])
            self.check_movers(who, before, after.entry)
        elif action[0] == "undo":
            assert after.entries() == before.entries()[:-1]
            self.check_undo(who, before, told)
        else:
            assert (who, action[0]) in (("tablet", "redo"), ("tablet", "keep-fix"))
            if action[0] == "keep-fix":
                assert told
                self.makers = {}

    def check_movers(self, who, match, entry):
        mine = {2, self.holder} if who == "tablet" else {who}
        for move in entry:
            movers = match.game.movers(match.state, move)
            is_the_tables = who == "tablet" and (not movers or move.kind.startswith(FIX))
            assert is_the_tables or needs_nobody(match.prompt) or mine & set(movers), (who, move)
            match = match.play(move)

    def check_undo(self, who, undone, told):
        learnt = any(known_to(undone, seat) - known_to(undone.previous, seat) for seat in range(3))
        maker, how = self.makers.get(undone.number, (who, "unknown"))
        if who != "tablet":
            assert (maker, how != "roll", learnt) == (who, True, False)
        elif learnt:
            assert "undid" in "".join(told), undone.entry
            self.counts["secret undone"] += 1

    def check_secrets(self, who, match):
        self.is_out |= match.outcome is not None or "wins" in self.tabs["tablet"].text
        for food in getattr(match.state, "foods", ()):
            self.held.get(food.owner, set()).add(food.name)
        seat = self.holder if who == "tablet" else who
        if not (self.is_out or (who == "tablet" and self.fixing)):
            sent = set(re.findall(r"Hush\d\d", str(self.tabs[who].frame)))
            assert sent <= self.held.get(seat, set()), (who, self.last[who])
            self.counts["own secrets shown"] += bool(sent)


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [secret_armies, *(lambda g=g: new_match(g, NAMES) for g in ("takeover", "lunch-rush"))],
    ids=["secret armies", "takeover", "lunch rush"],
)
def test_nobody_moves_for_another_or_is_sent_anothers_secret(referee, monkeypatch, start):
    counts = Counter()
    for seed in range(3):
        monkeypatch.setattr(dice, "DICE", Random(seed))
        monkeypatch.setattr(games, "new_secret", lambda seed=seed: f"seed {seed}")
        model = Model(referee, start(), Random(seed))
        for _ in range(300):
            model.step()
        counts += model.counts
    reached = {(action, by) for action in ("play", "roll", "undo") for by in (True, False)}
    reached |= {"refused", ("keep-fix", True)}
    reached |= {"own secrets shown", "secret undone"} if start is secret_armies else set()
    assert reached <= set(counts), counts
