"""Real cards and a die, and someone who can read. Players see to the cards that they play."""

import re

from referee.games.lunch_rush.tables import HAND


class Cardboard:
    def __init__(self, state):
        self.drawn = dict.fromkeys(state.names, 0)
        self.burnt, self.die_with = [0] * len(state.rules.decks), None

    def obey(self, order, state):
        if said := re.fullmatch(
            r"(Discard|Put back) the top (\d*) ?cards? of (\w+)(’s)? deck\.", order
        ):
            deck = state.names.index(said[3]) if said[4] else 0
            self.burnt[deck] += int(said[2] or 1) * (1 if said[1] == "Discard" else -1)
        elif said := re.fullmatch(r"Put (\w+)’s cards away\.", order):
            del self.drawn[said[1]]
        elif said := re.fullmatch(r"Bring (\w+)’s cards back\.", order):
            self.drawn[said[1]] = state.drawn[state.names.index(said[1])]
        elif said := re.fullmatch(r"(\w+) takes the die\.", order):
            self.die_with = said[1]
        elif said := re.fullmatch(r"(\w+) puts back the last (\d+) cards? drawn\.", order):
            self.drawn[said[1]] -= int(said[2])
        elif order == "Everyone draws up to six.":
            for seat in state.playing if state.rules.full else ():
                self.drawn[state.names[seat]] = HAND + state.drawn[seat] - state.held[seat]
        else:
            assert re.fullmatch(r"(\w+ draws \d(, | and )?)+\.", order), order
            for name, cards in re.findall(r"(\w+) draws (\d)", order):
                self.drawn[name] += int(cards)

    def check(self, state):
        assert self.drawn == {state.names[seat]: state.drawn[seat] for seat in state.playing}
        assert self.burnt == list(state.burnt)
        if state.phase in ("server", "hunger", "bid", "serve") and not state.outcome:
            assert self.die_with == state.names[state.roller]
