"""The expert looks to the end of the turn, or to the draw of a card."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import exp
from random import Random

from referee.core.dice import FACES, die, face_of
from referee.core.expert import Chances, Expert, average, change, shares
from referee.core.model import Features
from referee.core.moves import Move, Prompt
from referee.core.setup import FIRST_GAME
from referee.games.takeover.bots import sensible
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.expert import words
from referee.games.takeover.expert.features import features
from referee.games.takeover.flow import play
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.regions import REGION_OF
from referee.games.takeover.state import State
from referee.text import Message, Text

_DEEP = 2
"""From here the sensible bot chooses, or a card that has everyone plant would take seconds."""
_POWERS = {(False, False): 1.1, (False, True): 1.1, (True, True): 0.8}
"""By whether the rules are executive and home is exact: the model is too shy, or too sure."""
_LAST_WORTH, _FADING = 0.8, 3
"""A restaurant's worth in the last round, in log odds, and the rounds over which that fades."""


class TakeoverExpert(Expert[State]):
    luck_depth = _DEEP
    comes_true_under = (
        "executive",
        "exact-home",
        "safe-ten",
        "quick-start",
        "risky-battles",
        "round-limit",
        FIRST_GAME,
    )

    def is_quiet(self, state: State) -> bool:
        return state.step.kind in ("first", "roll", "draw")

    def features(self, state: State) -> tuple[str, Sequence[Features]]:
        return "executive" if state.rules.executive else "designers", features(state)

    def adjusted(self, state: State, chances: Chances) -> Chances:
        """As a round limit nears, each restaurant counts for more than the race home."""
        rules, limit = state.rules, state.rules.round_limit
        power = _POWERS.get((rules.executive, rules.exact_home), 1)
        worth = _LAST_WORTH * exp((state.round - limit) / _FADING) if limit else 0
        owners = zip(chances, state.owners, strict=True)
        return shares([chance**power * exp(worth * owner.restaurants) for chance, owner in owners])

    def can_weigh(self, view: State, prompt: Prompt) -> bool:
        return super().can_weigh(view, prompt) and len(_unlike(view, prompt, 0)) > 1

    def has_begun(self, state: State) -> bool:
        return state.rules.full

    def logs_dice(self, state: State) -> bool:
        return state.rules.full

    def blind_spots(self, state: State) -> Iterable[Text]:
        if not state.rules.full:
            yield Message(
                "The Scorekeeper follows no pawns and hears few dice, so it cannot judge a game."
            )

    def options(self, state: State, prompt: Prompt, depth: int) -> Sequence[Move]:
        if depth < _DEEP:
            return _unlike(state, prompt, depth)
        few = prompt._replace(moves=_unlike(state, prompt, 0))
        return [sensible(state, few, prompt.seats[0], Random(0))]

    def results(self, state: State, prompt: Prompt) -> Iterable[tuple[float, State]]:
        step = state.step
        if step.kind == "walkover":
            return (0.5, play(state, die(6))[0]), (0.5, play(state, die(1))[0])
        assert step.rival is not None
        odds = float(attacker_chance(step.dice, Edge.of(state.leaders, step.seat, step.rival)))
        return (odds, _rolled(state, (6, 1, 1))), (1 - odds, _rolled(state, (1, 6, 6)))

    def luck(self, state: State, prompt: Prompt, move: Move) -> Chances:
        """An executive's two dice count as one roll, which is as good as the better of them."""
        step, seat = state.step, state.step.seat
        # On the run home, the first die alone may end the game.
        if step.kind != "roll" or not state.rules.executive or state.owners[seat].immune:
            return super().luck(state, prompt, move)
        if not step.dice:
            return [0.0 for _ in state.owners]
        doubles = {face: self.chances(_doubled(state, face)) for face in FACES}

        def better(*dice: int) -> Chances:
            return max((doubles[face] for face in dice), key=lambda chances: chances[seat])

        usual = average((1, better(*dice)) for dice in product(FACES, FACES))
        return change(usual, better(*step.dice, face_of(move)))

    def describe(self, view: State, seat: int, move: Move) -> Text:
        return words.describe(view, seat, move)

    def effect(self, view: State, seat: int, move: Move) -> Text:
        return words.effect(view, seat, move)

    def terms(self, content: TakeoverContent) -> object:
        chains = [chain.id for chain in content.chains]
        track = [(sq.kind, sq.chain and chains.index(sq.chain)) for sq in content.squares]
        return track, sorted((card.effect, card.amount, card.acts) for card in content.cards)


def _doubled(state: State, face: int) -> State:
    first = state.step._replace(dice=(face,))
    return play(state._replace(agenda=(*state.agenda[:-1], first)), die(face))[0]


def _rolled(state: State, faces: tuple[int, int, int]) -> State:
    """With the rest of a contest's dice showing these faces."""
    first = len(state.step.dice)
    for nth in range(first, len(faces)):
        if state.outcome or state.step.kind != "contest" or len(state.step.dice) != nth:
            break
        state = play(state, die(faces[nth]))[0]
    return state


def _unlike(state: State, prompt: Prompt, depth: int) -> tuple[Move, ...]:
    """States differ only by region, and in the designers' game not at all."""
    together = [move for move in prompt.moves if move.kind == "plant-all"]
    if together and depth:
        return tuple(together)
    firsts: dict[object, Move] = {}
    for move in prompt.moves:
        if move.kind in ("plant", "take", "lose") and move.args[0] in REGION_OF:
            firsts.setdefault(state.rules.executive and REGION_OF[str(move.args[0])].id, move)
        elif move.kind != "plant-all":
            firsts[move] = move
    return tuple(firsts.values())


EXPERT_TYPE = TakeoverExpert
