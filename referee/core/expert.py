"""A game's strongest bot, which also suggests moves and reviews games.

It plays each move that is worth a look through the rules, and on through the dice and decisions
that follow, until the position is quiet. A fitted model then gives each player's chance.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from operator import mul
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from referee.core.game import Game, S
from referee.core.model import Features, Model
from referee.core.moves import Move, Prompt
from referee.core.odds import percent
from referee.core.right_of_way import give_way
from referee.text import Text, _, sentences

EXPERT = "expert"
Chances: TypeAlias = Sequence[float]
"""Of winning, by seat. A shared win is split."""


class Suggestion(NamedTuple):
    move: Move
    text: str
    """What to do: "Attack Butter with Sir Curdsalot"."""
    reason: str


def average(weighted: Iterable[tuple[float, Chances]]) -> Chances:
    weights, rows = zip(*weighted, strict=True)
    return [sum(map(mul, weights, column)) / sum(weights) for column in zip(*rows, strict=True)]


def shares(weights: Sequence[float]) -> Chances:
    total = sum(weights)
    return [weight / total for weight in weights]


def change(before: Chances, after: Chances) -> Chances:
    return [now - was for was, now in zip(before, after, strict=True)]


class Expert(ABC, Generic[S]):
    comes_true_under: tuple[str, ...] = ()
    """The house rules at every value of which its chances were measured, and held."""
    luck_depth = 1
    """A greater one looks at fewer moves after each die or draw, and so is quicker."""

    def __init__(self, game: Game[S, Any], weights: Mapping[str, str]) -> None:
        """`weights` has each model's text, by name."""
        self.game = game
        self.models = {name: Model(text) for name, text in weights.items()}

    def __call__(self, view: S, prompt: Prompt, seat: int, rng: Random) -> Move:
        if len(prompt.moves) > 1 and self.can_weigh(view, prompt):
            return self._best(view, prompt, seat)
        return self.game.bots["sensible"](view, prompt, seat, rng)

    def suggest(self, view: S, prompt: Prompt, seat: int) -> Suggestion:
        """Its reason is the figures that it chose by."""
        weighed = {move: chances[seat] for move, chances in self.weigh(view, prompt).items()}
        move, *others = sorted(weighed, key=lambda each: -weighed[each])
        best = percent(weighed[move])
        reasons = [self.effect(view, seat, move)]
        reasons.append(_("It leaves your chance of winning at {chance}.", chance=best))
        if others:
            then, other = percent(weighed[others[0]]), self.plan(view, seat, others[0])
            reasons.append(
                _("Next best, just below that: {move}.", move=other)
                if then == best
                else _("Next best, at {chance}: {move}.", chance=then, move=other)
            )
        return Suggestion(move, str(self.plan(view, seat, move)), str(sentences(*reasons)))

    def _best(self, view: S, prompt: Prompt, seat: int) -> Move:
        return max(self.weigh(view, prompt).items(), key=lambda weighed: weighed[1][seat])[0]

    def weigh(self, view: S, prompt: Prompt, *also: Move) -> dict[Move, Chances]:
        """The chances after each move worth a look, as the asked seat would reckon them."""
        state = self.imagined(view)
        moves = dict.fromkeys((*self.options(state, prompt, 0), *also))
        return {move: self.chances(self.game.play(state, move)[0], 1) for move in moves}

    def chances(self, state: S, depth: int = 1) -> Chances:
        """`depth` counts the decisions taken in looking ahead."""
        game = self.game
        give_way()
        if (outcome := game.outcome(state)) is not None:
            winners = outcome.winners or game.staying(state)
            return [(seat in winners) / len(winners) for seat in range(len(game.standings(state)))]
        if self.is_quiet(state):
            name, features = self.features(state)
            playing = iter(self.models[name].chances([each for each in features if each]))
            return self.adjusted(state, [next(playing) if each else 0.0 for each in features])
        prompt = game.prompt(state)
        assert prompt is not None
        if prompt.weights is None:
            seat, moves = prompt.seats[0], self.options(state, prompt, depth)
            after = [self.chances(game.play(state, move)[0], depth + 1) for move in moves]
            return max(after, key=lambda chances: chances[seat])
        results = self.results(state, prompt)
        return average((odds, self.chances(after, depth)) for odds, after in results if odds)

    def adjusted(self, state: S, chances: Chances) -> Chances:
        """The model's chances, allowing for a house rule that it is not told of."""
        return chances

    def luck(self, state: S, prompt: Prompt, move: Move) -> Chances:
        """What a die or a draw did to each chance, less the average of what it could have done.

        That averages nothing for every seat, however wrong the chances are.
        """
        assert prompt.weights is not None
        states = (self.revealed(self.game.play(state, each)[0], prompt) for each in prompt.moves)
        after = [self.chances(each, self.luck_depth) for each in states]
        usual = average(zip(prompt.weights, after, strict=True))
        return change(usual, after[prompt.moves.index(move)])

    def results(self, state: S, prompt: Prompt) -> Iterable[tuple[float, S]]:
        """What a die or a draw can lead to, each with its odds. A game may join those alike."""
        assert prompt.weights is not None
        total = sum(prompt.weights)
        for move, weight in zip(prompt.moves, prompt.weights, strict=True):
            yield weight / total, self.game.play(state, move)[0]

    def can_weigh(self, view: S, prompt: Prompt) -> bool:
        return prompt.weights is None and self.has_begun(view)

    def is_hopeless(self, view: S, seat: int) -> bool:
        """Whether this is a moment at which to tell the seat that it might concede."""
        return False

    def is_decision(self, move: Move) -> bool:
        """Whether a review can judge a move of this kind."""
        return True

    def has_begun(self, state: S) -> bool:
        """Whether the set-up is over."""
        return True

    def imagined(self, view: S) -> S:
        """A state that the rules can play on from, with a guess for anything that they need."""
        return view

    def charted(self, state: S) -> S:
        """What a review's chart goes by."""
        return state

    def revealed(self, state: S, prompt: Prompt) -> S:
        """What the luck of this die or draw goes by, once it is made."""
        return self.charted(state)

    def blind_spots(self, state: S) -> Iterable[Text]:
        """What a review cannot tell from a game kept like this one."""
        return ()

    def logs_decisions(self, state: S) -> bool:
        return True

    def logs_dice(self, state: S) -> bool:
        """Whether every die that is rolled is entered, whatever it shows."""
        return True

    def effect(self, view: S, seat: int, move: Move) -> Text:
        """Facts about a move, such as its odds. It claims no motive."""
        return ""

    def plan(self, view: S, seat: int, move: Move) -> Text:
        """The move, and any next one of the player's without which it makes no sense."""
        return self.describe(view, seat, move)

    @abstractmethod
    def is_quiet(self, state: S) -> bool:
        """Whether the model can judge it as it stands."""

    @abstractmethod
    def features(self, state: S) -> tuple[str, Sequence[Features]]:
        """Which model, and what it is told of each seat: nothing, for one that is out."""

    @abstractmethod
    def options(self, state: S, prompt: Prompt, depth: int) -> Sequence[Move]:
        """The moves worth a look, no two alike. Fewer will do at a greater depth."""

    @abstractmethod
    def describe(self, view: S, seat: int, move: Move) -> Text:
        """As an order: "Bid a Queen". A review keeps it, so it is a `Message`."""

    @abstractmethod
    def terms(self, content: Any) -> object:
        """What in an edition bears on play, to be compared with the built-in one's."""
