"""A table that does only what the "on the table" line says stays in step with the referee."""

import re
from random import Random

import pytest

from referee.core.autoplay import completed, draw
from referee.core.errors import IllegalMoveError
from referee.games.takeover import GAME
from referee.games.takeover.states import STATES
from tests.games.takeover.table import ANN, BO, CONTENT, Table

RULES = ("executive", "exact_home", "safe_ten", "risky_battles", "roll_it_out")


class Pieces:
    """The printed kit, and someone who can read."""

    def __init__(self, state):
        self.pawns = {owner.name: CONTENT.homes[owner.chain] + 1 for owner in state.owners}
        self.tokens, self.cards = {}, dict.fromkeys(CONTENT.card, "pile")

    def obey(self, order):
        if said := re.fullmatch(r"Move (\w+)’s pawn to square (\d+), .+\.", order):
            assert self.pawns[said[1]] != int(said[2])
            self.pawns[said[1]] = int(said[2])
        elif said := re.fullmatch(r"Put (\w+)’s tokens? on (.+)\.", order):
            for place in re.split(", | and ", said[2]):
                assert place not in self.tokens
                self.tokens[place] = said[1]
        elif said := re.fullmatch(
            r"Take (?:all )?(\w+)’s (pawn and )?tokens off the board\.", order
        ):
            self.tokens = {place: who for place, who in self.tokens.items() if who != said[1]}
            if said[2]:
                del self.pawns[said[1]]
        elif said := re.fullmatch(r"Take (\w+)’s tokens? off (.+)\.", order):
            for place in re.split(", | and ", said[2]):
                assert self.tokens.pop(place) == said[1]
        elif said := re.fullmatch(r"Swap (\w+)’s token on (.+) for (\w+)’s\.", order):
            assert self.tokens[said[2]] == said[1]
            self.tokens[said[2]] = said[3]
        elif said := re.fullmatch(r"Discard card (\d+)\.", order):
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
        tokens = {STATES[code].name: owner.name for owner in playing for code in owner.states}
        tokens |= {
            CONTENT.squares[at].name: owner.name for owner in playing for at in owner.corners
        }
        assert self.tokens == tokens
        cards = dict.fromkeys(CONTENT.card, "discards") | dict.fromkeys(state.pile, "pile")
        assert self.cards == cards | {n: owner.name for owner in playing for n in owner.cards}


def any_correction(match, rng):
    fixes = [fix for fix in GAME.corrections(match.state) if fix.choices and fix.kind != "fix-call"]
    kind = rng.choice(sorted({fix.kind for fix in fixes}))
    fix = rng.choice([fix for fix in fixes if fix.kind == kind])
    value = rng.choice(fix.choices)
    return fix.move(value if isinstance(fix.choices, range) else value[0])


def test_following_only_the_line_keeps_the_pieces_in_step():
    verbs, kinds = set(), set()
    for seed in range(40):
        rng = Random(seed)
        rules = {rule: rng.random() < 0.5 for rule in RULES}
        rules["states"] = rng.choice(("referee", "players"))
        match = Table(rng.randint(2, 5), first=None, **rules).match
        pieces = Pieces(match.state)
        while match.prompt and match.number < 250:
            move = any_correction(match, rng) if rng.random() < 0.05 else draw(match.prompt, rng)
            try:
                match = completed(match, [move], rng)
            except IllegalMoveError:
                continue
            for order in GAME.chores(match.state, match.events):
                pieces.obey(order)
                verbs.add(" ".join(order.split()[:2]) if "’" not in order else order.split()[0])
            pieces.check(match.state)
            kinds.add(move.kind)
    assert len(verbs) == 8
    assert {"fix-leave", "fix-card", "fix-state", "fix-count", "fix-pawn", "plant-all"} <= kinds


@pytest.mark.parametrize("executive", [False, True])
def test_check_the_table_lists_every_pawn_token_and_card(executive):
    table = Table(executive=executive).holding(ANN, "TN SC NC").play("fix-corner", 13, ANN)
    table.play("fix-card", 22, BO).play("fix-card", 4, "discards").play("fix-leave", 2)
    ann = ("Pawn on square 28, Home", "3 in the US: North Carolina, South Carolina and Tennessee")
    assert dict(GAME.whereabouts(table.state)) == {
        "Ann (Whataburger)": (*ann, "Europe: Italy", *["Leads the South"] * executive),
        "Bo (Chick-fil-A)": (
            "Pawn on square 19, Home",
            "None in the US",
            "Keeps card 22, Legal Eagle",
        ),
        "Order Takeout": ("25 cards in the pile", "In the discards: 4"),
    }
