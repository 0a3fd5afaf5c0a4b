"""The printed board, and someone who can read."""

import re

from referee.games.takeover.states import STATES
from tests.games.takeover.table import CONTENT


class Cardboard:
    def __init__(self, state):
        self.pawns = {owner.name: CONTENT.homes[owner.chain] + 1 for owner in state.owners}
        self.tokens, self.cards = {}, dict.fromkeys(CONTENT.card, "pile")

    def obey(self, order, _state):
        if said := re.fullmatch(r"Move (\w+)’s pawn to square (\d+), .+\.", order):
            assert self.pawns[said[1]] != int(said[2])
            self.pawns[said[1]] = int(said[2])
        elif said := re.fullmatch(r"Put (\w+)’s tokens? on (.+)\.", order):
            for place in re.split(", | and ", said[2]):
                assert place not in self.tokens
                self.tokens[place] = said[1]
        elif said := re.fullmatch(r"Put (\w+)’s pawn back on square (\d+), .+\.", order):
            self.pawns[said[1]] = int(said[2])
        elif said := re.fullmatch(r"Take (\w+)’s pawn off the board\.", order):
            del self.pawns[said[1]]
        elif said := re.fullmatch(r"Take all (\w+)’s tokens off the board\.", order):
            self.tokens = {place: who for place, who in self.tokens.items() if who != said[1]}
        elif said := re.fullmatch(r"Take (\w+)’s tokens? off (.+)\.", order):
            for place in re.split(", | and ", said[2]):
                assert self.tokens.pop(place) == said[1]
        elif said := re.fullmatch(r"Swap (\w+)’s tokens? on (.+) for (\w+)’s\.", order):
            for place in re.split(", | and ", said[2]):
                assert self.tokens[place] == said[1]
                self.tokens[place] = said[3]
        elif said := re.fullmatch(r"Discard card (\d+)\.", order):
            assert self.cards[int(said[1])] != "discards"
            self.cards[int(said[1])] = "discards"
        elif said := re.fullmatch(
            r"(?:Lay|Shuffle) card (\d+) (?:in front of|into the) (\w+)\.", order
        ):
            self.cards[int(said[1])] = said[2]
        else:
            assert order == "Shuffle the discards into the pile."
            self.cards = {n: "pile" if at == "discards" else at for n, at in self.cards.items()}

    def check(self, state):
        playing = [owner for owner in state.owners if owner.playing]
        assert self.pawns == {owner.name: owner.at + 1 for owner in playing}
        tokens = {str(STATES[code].name): owner.name for owner in playing for code in owner.states}
        tokens |= {
            CONTENT.squares[at].name: owner.name for owner in playing for at in owner.corners
        }
        assert self.tokens == tokens
        cards = dict.fromkeys(CONTENT.card, "discards") | dict.fromkeys(state.pile, "pile")
        assert self.cards == cards | {n: owner.name for owner in playing for n in owner.cards}
