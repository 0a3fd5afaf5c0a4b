"""The expert looks to the end of the turn, or to the draw of a card."""

from collections.abc import Iterable, Sequence
from random import Random

from referee.core.dice import die
from referee.core.expert import Expert
from referee.core.model import Features
from referee.core.moves import Move, Prompt
from referee.games.takeover.bots import sensible
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.expert import words
from referee.games.takeover.expert.features import features
from referee.games.takeover.flow import play
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.regions import REGION_OF
from referee.games.takeover.state import State

_DEEP = 2
"""From here the sensible bot chooses, or a card that has everyone plant would take seconds."""


class TakeoverExpert(Expert[State]):
    allows_for = ("executive", "quick-start")
    plays_alike_from = 2

    def is_quiet(self, state: State) -> bool:
        return state.step.kind in ("first", "roll", "draw")

    def features(self, state: State) -> tuple[str, Sequence[Features]]:
        return "executive" if state.rules.executive else "designers", features(state)

    def can_weigh(self, view: State, prompt: Prompt) -> bool:
        return super().can_weigh(view, prompt) and len(_unlike(view, prompt, 0)) > 1

    def has_begun(self, state: State) -> bool:
        return state.rules.full

    def logs_dice(self, state: State) -> bool:
        return state.rules.full

    def blind_spots(self, state: State) -> Iterable[str]:
        if not state.rules.full:
            yield "The Scorekeeper follows no pawns and hears few dice, so it cannot judge a game."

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

    def describe(self, view: State, seat: int, move: Move) -> str:
        return words.describe(view, seat, move)

    def why(self, view: State, seat: int, move: Move) -> str:
        return words.why(view, seat, move)

    def terms(self, content: TakeoverContent) -> object:
        chains = [chain.id for chain in content.chains]
        track = [(sq.kind, sq.chain and chains.index(sq.chain)) for sq in content.squares]
        return track, sorted((card.effect, card.amount, card.acts) for card in content.cards)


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
