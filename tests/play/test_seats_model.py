"""Devices take, free and hand over seats at random, and look back by every door that there is.

After each tap, one seat's secret is changed behind their backs. No frame may differ on a device
that does not hold that seat. And every change of hands must be in the log.
"""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from referee.api import IllegalMoveError, Match, Move
from referee.core.autoplay import completed
from referee.core.computers import Computer, seating
from referee.dashboard.pages.printing import page as printing
from referee.play import computers, dice
from referee.play.participant import Participant
from referee.play.room import Device
from referee.play.seating import join
from referee.store import games
from tests.play.test_model import NAMES, secret_armies
from tests.server import new_match
from tests.tabs import TABLET, Direct

PHONES = [Device(f"phone {n}", False) for n in range(3)]
SEATS = range(len(NAMES))


def dealt():
    match = new_match("lunch-rush", NAMES, level="full", dealt=True, two_decks=True)
    return completed(match, [Move("first", (0,))], Random(0))


def other_armies(entries, steps, seat):
    """Other names for the foods that it has never lost."""
    foods = (food for step in steps for food in step.state.foods)
    lost = {food.name for food in foods if food.owner != seat}

    def renamed(arg):
        return f"Other{arg}" if str(arg).startswith(f"Hush{seat}") and arg not in lost else arg

    return [tuple(Move(m.kind, tuple(map(renamed, m.args))) for m in entry) for entry in entries]


def other_hand(entries, steps, seat):
    """A card that it has held all along changes places with one that is still in the deck."""
    ids, hands = steps[0].state.rules.card_ids, [s.state.hands[seat] for s in steps if s.number]
    held = next((ids[n] for n in range(len(ids)) if all(hand[n] for hand in hands)), None)
    spare = [card for n, card in enumerate(ids) if all(s.state.stock[0][n] for s in steps)]
    first, *rest = entries
    at = next((n for n in range(1 + 6 * seat, 7 + 6 * seat) if first[n].args == (held,)), None)
    if at is None or not (spare := [card for card in spare if card != held]):
        return entries
    return [(*first[:at], Move("draw", (spare[0],)), *first[at + 1 :]), *rest]


class Model:
    def __init__(self, referee, start, rng, monkeypatch):
        self.referee, self.rng, self.patch = referee, rng, monkeypatch
        self.store, self.first = referee.room.store, start.number
        self.table, self.elsewhere = referee.save(start), referee.save(start)
        self.twin = other_hand if start.game.id == "lunch-rush" else other_armies
        for phone in PHONES:
            join(referee.room, phone.id, self.table)
        self.tabs = {device: self.open(device) for device in (TABLET, *PHONES)}
        self.holders, self.in_hand, self.counts = self.look(), None, Counter()

    @property
    def saved(self):
        return self.store.games.load(self.table)

    def open(self, device, query=""):
        return Direct(self.referee, f"page=table&table={self.table}{query}", device)

    def look(self):
        """Who holds each seat, going by what the devices themselves say."""
        holders = dict.fromkeys(self.saved.match.computers, "computer")
        for phone in PHONES:
            if own := re.search(
                r'"player-(\d)"(?:(?!</li>).)*\(you\)', self.tabs[phone].reload().html
            ):
                assert int(own[1]) not in holders, "A seat has two holders."
                holders[int(own[1])] = phone
        return [holders.get(seat, TABLET) for seat in SEATS]

    def choose(self, device, tab):
        rng, seat, last = self.rng, self.rng.choice(SEATS), self.saved.match.number
        offered = [action for _, action in tab.reload().buttons()]
        moves = [a for a in offered if a[0] in ("play", "roll", "skip", "peek", "agree")]
        moves += [("computer",)] * bool(tab.frame["pause"])
        if device != TABLET:
            return rng.choice(
                rng.choice(
                    [
                        moves or offered,
                        moves or offered,
                        [("sit", seat), ("sit", seat), ("sit",), ("undo",), ("visit",)],
                    ]
                )
            )
        changes = [seating(seat, Computer("easy")), seating(seat, None), seating(seat, None)]
        hands = [("play", m.kind, *m.args) for m in changes] + [("free", seat), ("peek", seat)]
        back = [("undo",), ("undo",), ("redo",), ("begin-fix", max(self.first + 1, last - 2))]
        if tab.seen["fix"]:
            return rng.choice([*moves, ("peek", seat), ("keep-fix",), ("drop-fix",)])
        agree = [action for action in offered if action[0] == "agree"]
        return rng.choice(rng.choice([agree or moves or back, moves or hands, hands, back]))

    def step(self):
        device = self.rng.choice([TABLET] * 4 + PHONES)
        tab, known = self.tabs[device], len(self.store.notes.of(self.table))
        action = self.choose(device, tab)
        if action[0] == "undo" and self.first in (step.number for step in self.undoable()):
            return
        if action[0] == "visit":
            for table in (self.elsewhere, self.table):
                join(self.referee.room, device.id, table)
        elif action[0] != "go":
            assert "dropped its tray" not in tab.tap(*action).notice + tab.text, action
        told = [note.text for note in self.store.notes.of(self.table)[known:]]
        before, self.holders = self.holders, self.look()
        for seat, (was, now) in enumerate(zip(before, self.holders, strict=True)):
            if was != now:
                assert any(text.startswith(f"{NAMES[seat]}’s seat went") for text in told), action
                is_agreed = (device, action[0]) == (TABLET, "agree") or self.saved.match.outcome
                assert now not in PHONES or is_agreed, action
                self.in_hand = None
                self.counts[action[0]] += 1
        if device == TABLET and action[0] == "peek" and not tab.notice:
            seat = action[1] if action[1:] else None
            if seat not in (None, self.in_hand) and self.holders[seat] in PHONES:
                assert "stood in" in "".join(told)
            self.in_hand = seat

    def undoable(self):
        return computers.since_a_person(self.saved.match)

    def may_see(self, device, seat):
        if self.holders[seat] == "computer":
            return False
        if device == TABLET:
            is_alone = self.holders.count("computer") == 2 and self.holders[seat] == TABLET
            return is_alone or seat == self.in_hand
        return self.holders[seat] == device

    def doors(self, device, step):
        tab = self.open(device)
        dialogs = (("log",), ("sheet",), ("check",), ("review",), ("fix", "A food’s name"))
        yield tab.frame
        yield from (tab.tap("open", *dialog).frame | {"answered": ""} for dialog in dialogs)
        if device == TABLET:
            yield from (self.open(device, query).frame for query in (f"&step={step}", "&tv=1"))
            yield tab.reload(f"page=review&table={self.table}").frame
            tab.visit.params = {"table": self.table}
            yield {"sheets": printing._subject(tab.visit)[1]}

    def check_secrets(self):
        saved, seat = self.saved, self.rng.choice(SEATS)
        whole = saved.match.replay(saved.undone)
        lines = [whole, Participant.at(self.referee.room, TABLET, self.table).match]
        steps = [step for match in lines for step in match.backwards()]
        entries = self.twin(whole.entries(), steps, seat)
        outsiders = [device for device in self.tabs if not self.may_see(device, seat)]
        if entries == whole.entries() or any(step.outcome for step in steps):
            return
        with suppress(IllegalMoveError):  # A discard needs a hand with no bid in it.
            match = Match.begin(whole.game, whole.setup).replay(entries).after(saved.match.number)
            twin = saved._replace(match=match, undone=tuple(entries[match.number :]))
            device = TABLET if TABLET in outsiders and self.rng.random() < 0.7 else outsiders[-1]
            step = self.rng.randint(self.first, saved.match.number)
            frames = []
            for world in (saved, twin):
                with self.patch.context() as patch:
                    patch.setattr(self.store.games, "load", lambda _, world=world: world)
                    frames.append([f | {"answered": ""} for f in self.doors(device, step)])
            assert frames[0] == frames[1], (device, seat, self.holders)
            is_fixing = bool(frames[0][0]["seen"]["fix"])
            self.counts[device == TABLET, self.holders[seat] == "computer", is_fixing] += 1


@pytest.mark.slow
@pytest.mark.parametrize("start", [secret_armies, dealt])
def test_a_secret_shows_only_on_the_device_that_holds_its_seat(referee, monkeypatch, start):
    counts = Counter()
    for seed in range(2):
        monkeypatch.setattr(dice, "DICE", Random(seed))
        monkeypatch.setattr(games, "new_secret", lambda rng=Random(seed): f"{rng.random()}")  # noqa: B008
        model = Model(referee, start(), Random(seed), monkeypatch)
        for step in range(150):
            model.step()
            if step % 2:
                model.check_secrets()
        counts += model.counts
    ways = {"agree", "free", "sit", "visit", "play", "undo"}
    looks = {(True, True, True), (True, True, False), (True, False, False), (False, False, False)}
    assert ways | looks <= set(counts), counts
