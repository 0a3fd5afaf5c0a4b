"""Simulated two-player games of Marauding Leftovers, made again with the screen's buttons."""

import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean

from referee.core.tabletop import Tabletop
from referee.games.leftovers.events import Fought
from referee.games.leftovers.state import FRESH
from tests.matches import decide, played
from tests.server import new_match
from tests.tabs import Referee


class Hand:
    """Presses only what the screen offers."""

    def __init__(self, tab):
        self.tab, self.taps, self.orders = tab, 0, 0

    def offers(self, *action):
        return any(list(action) == offered for _, offered in self.tab.buttons())

    def press(self, *action):
        assert self.offers(*action), action
        self.taps += 1
        revision = self.tab.seen["revision"]
        assert not self.tab.tap(*action).notice
        self.orders += len(self.tab.orders()) if self.tab.seen["revision"] > revision else 0

    def make(self, state, move, then=None):
        """Says whether the same tap gave the next entry's die as well."""
        kind, args = move
        if kind == "attack":
            self.press("pick", "look", args[1])
            if not self.offers("play", kind, *args):
                self.press("pick", "look", args[1], args[0])
        elif kind == "shuffle" or (kind == "explore" and state.foods[args[0]].owner != FRESH):
            self.press("pick", "look", args[0])
            if kind == "shuffle":
                self.press("pick", "shuffle", args[0])
        elif kind in ("buy", "very"):
            if not state.steps and state.actions:
                self.press("pick", "look", args[0])
            if not state.steps:
                self.press("pick", "spend", args[0])
            if not self.offers("play", kind, *args):
                self.press("pick", "offers", args[0])
        is_own_die = then and then.previous.prompt.kind in ("offence", "splash-dice")
        if kind in ("attack", "splash") and is_own_die:
            self.press("play-all", len(args), kind, *args, 1, "die", then.entry[0].args[0])
            return True
        self.press("play", kind, *args)
        return False


def count(games, seed):
    taps = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        referee = Referee(Path(folder))
        with closing(referee.room):
            for number in range(games):
                game = played(new_match("leftovers"), seed=seed + number)
                _count_one(Hand(referee.tablet(referee.save(game.after(0)))), game, taps)
                taps["a game on just the screen"].append(_on_screen(referee, Random(seed + number)))
    return {label: mean(counts) for label, counts in sorted(taps.items())}


def _on_screen(referee, rng):
    table = referee.save(new_match("leftovers").play(Tabletop.SCREEN.move))
    hand = Hand(referee.tablet(table))
    hand.press("roll")
    while prompt := (match := referee.match(table)).prompt:
        hand.make(match.state, decide(match, prompt, rng))
    return hand.taps


def _count_one(hand, game, taps):
    steps, is_made, began, fights = list(game.backwards())[::-1], False, 0, []
    for step, then in zip(steps, [*steps[1:], None], strict=True):
        is_made = False if is_made else hand.make(step.previous.state, step.entry[0], then)
        fights += [event for event in step.events if isinstance(event, Fought)]
        if step.state.round and not step.state.steps:
            if label := _label(fights):
                taps[label].append(hand.taps - began)
            began, fights = hand.taps, []
    taps["a game"].append(hand.taps)
    taps["orders a game, with the printed kit"].append(hand.orders)
    taps["a turn"].append(hand.taps / sum(m.kind == "end" for e in game.entries() for m in e))


def _label(fights):
    if len(fights) != 1 or not fights[0].won or fights[0].target.strength.splash:
        return None
    fight = fights[0].fight
    is_one_each = fight.offence.dice == fight.defence.dice == 1 and len(fight.faces) == 2
    return "a conquest, one die each" if is_one_each else "any other conquest, without a splash"
