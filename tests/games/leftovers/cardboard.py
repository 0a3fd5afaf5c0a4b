"""The printed fridge, and someone who can read."""

import re

from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH

_SLOTS = r"(\w+ shelf|crisper|butter bin|meat drawer) (\d+)(?:–(\d+))?"
_MARKER = r"(?:, with (?:(\w+)’s|no) marker)?"


def slots(words):
    runs = re.findall(_SLOTS, words)
    return [(at, n) for at, first, last in runs for n in range(int(first), int(last or first) + 1)]


class Cardboard(dict):
    """By slot: the group on show, if any, and whose marker is on it. An army shows True."""

    def __init__(self, state):
        self.butter = state.rules.content.butter_group

    def obey(self, order, _state):
        if said := re.fullmatch(r"Put (?:a card|cards|(\w+)’s army)( face down)? on (.*)", order):
            self._put(said[3], "" if said[2] else True, said[1])
        elif said := re.fullmatch(
            rf"(Put|Swap (.*) for) (?:a (.*)|the butter) card(.*?){_MARKER}\.", order
        ):
            face = "" if said[3] == "face-down" else said[3] or self.butter
            for slot in slots(said[2] or ""):
                del self[slot]
            self._put(said[2] or said[4], face, said[5])
        elif said := re.fullmatch(rf"Turn (.*) face down{_MARKER}\.", order):
            self[slots(said[1])[0]] = "", said[2]
        elif said := re.fullmatch(
            r"Put (\w+)’s marker on ([^,]*)(?:, in place of (\w+)’s)?\.", order
        ):
            face, marker = self[slot := slots(said[2])[0]]
            assert marker == said[3]
            self[slot] = face, said[1]
        elif order.startswith("Take the marker off"):
            self[slots(order)[0]] = self[slots(order)[0]][0], None
        elif order.endswith("off the board."):
            for slot in slots(order):
                del self[slot]
        else:
            assert order.startswith("Move"), order
            ways = [way.split(" to ") for way in re.split(", | and ", order)]
            lifted = [
                (end, self.pop(start))
                for a, b in ways
                for start, end in zip(slots(a), slots(b), strict=True)
            ]
            assert self.keys().isdisjoint(dict(lifted))
            self.update(lifted)

    def _put(self, words, face, marker):
        assert self.keys().isdisjoint(slots(words))
        self.update(dict.fromkeys(slots(words), (face, marker)))

    def check(self, state):
        assert len(self) == len(state.foods)
        for food in state.foods:
            face, marker = self[fridge.places(state)[food.place], food.number]
            is_fresh = food.owner == FRESH
            assert marker == (None if is_fresh else state.players[food.owner].name)
            if is_fresh or not state.rules.secret:
                assert face == food.group or (face is True and food.group)
            else:
                assert face == ""
