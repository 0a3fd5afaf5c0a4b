"""Walks through a game an entry at a time, so that a page can do it between other work."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from referee.core.corrections import FIX
from referee.core.expert import Chances, Expert
from referee.core.log import entry_text
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.experts import get_expert
from referee.review.caveats import caveats
from referee.review.dice import Tray
from referee.review.report import Account, Decision, Point, Review, TurningPoint


def review(match: Match[Any], by_referee: Collection[int] = ()) -> Review:
    reviewer = Reviewer(match, by_referee)
    while not reviewer.is_done:
        reviewer.step()
    return reviewer.review()


class Reviewer:
    def __init__(self, match: Match[Any], by_referee: Collection[int] = ()) -> None:
        """`by_referee` has the numbers of the entries for which the referee rolled, if known."""
        self.match, self._expert = match, get_expert(match.game)
        self._waiting = list(match.backwards())
        seats = range(len(match.setup.players))
        self._chart, self._decisions, self._tray = list[Point](), list[Decision](), Tray(by_referee)
        self._caused = [[0.0 for _ in seats] for _ in seats]
        """What each seat's decisions did to each seat's chance."""
        self._corrected = [0.0 for _ in seats]
        self._work = self._moves()
        self._plot(match.after(0))

    @property
    def is_done(self) -> bool:
        return not self._waiting

    @property
    def progress(self) -> float:
        return 1 - len(self._waiting) / max(1, self.match.number)

    def step(self) -> None:
        """One move's worth. An entry of release 2 may hold hundreds."""
        next(self._work)

    def _moves(self) -> Iterator[None]:
        while self._waiting:
            step, game, answers = self._waiting[-1], self.match.game, list[tuple[Prompt, Move]]()
            assert step.previous is not None
            state = step.previous.state
            for nth, move in enumerate(step.entry):
                if nth:
                    yield
                    state = game.apply(state, step.entry[nth - 1])[0]
                if not move.kind.startswith(FIX) and (prompt := game.prompt(state)):
                    answers.append((prompt, move))
                    if self._expert:
                        self._judge(self._expert, step.number, state, prompt, move)
            if self._expert is None or self._expert.logs_dice(state):
                self._tray.add(step, answers)
            self._plot(self._waiting.pop())
            yield

    def _plot(self, step: Match[Any]) -> None:
        expert = self._expert
        if expert is None or not expert.has_begun(step.state):
            return
        chances = expert.chances(expert.charted(step.state))
        if self._chart and any(move.kind.startswith(FIX) for move in step.entry):
            _add(self._corrected, chances, self._chart[-1].chances)
        self._chart.append(Point(step.number, chances))

    def _judge(
        self, expert: Expert[Any], entry: int, state: Any, asked: Prompt, move: Move
    ) -> None:
        if asked.weights is not None or len(asked.moves) == 1:
            return
        seat = asked.seats[0]
        view = expert.game.view(state, seat)
        if not expert.can_weigh(view, asked) or not expert.is_decision(move):
            return
        weighed = expert.weigh(view, asked, move)
        played = weighed.pop(move)
        # Two moves that come to the same, such as two states in one region, are no choice.
        others = [other for other, chances in weighed.items() if chances != played]
        if not others:
            return
        other = max(others, key=lambda each: weighed[each][seat])
        gain = played[seat] - weighed[other][seat]
        if gain < -expert.margin:
            _add(self._caused[seat], played, weighed[other], 1 + expert.margin / gain)
        said, instead = (expert.describe(view, seat, each) for each in (move, other))
        usual = expert.game.bots["sensible"](view, asked, seat, Random(0))
        is_obvious = usual == move or weighed.get(usual) == played
        self._decisions.append(Decision(entry, seat, said, instead, gain, is_obvious))

    def review(self) -> Review:
        return Review(
            tuple(self._chart),
            _turning_point(self.match, self._chart),
            self._accounts(),
            tuple(self._decisions),
            self._tray.rolls(),
            tuple(caveats(self.match)),
        )

    def _accounts(self) -> tuple[Account, ...]:
        if not (self._expert and self._chart and self._expert.logs_decisions(self.match.state)):
            return ()
        accounts = []
        ends = zip(self._chart[0].chances, self._chart[-1].chances, self._corrected, strict=True)
        for seat, (start, end, corrected) in enumerate(ends):
            own, everyone = self._caused[seat][seat], sum(by[seat] for by in self._caused)
            luck = end - start - everyone - corrected
            accounts.append(Account(start, own, everyone - own, luck, corrected, end))
        return tuple(accounts)


def _add(totals: list[float], after: Chances, before: Chances, share: float = 1) -> None:
    for seat, (now, was) in enumerate(zip(after, before, strict=True)):
        totals[seat] += share * (now - was)


def _turning_point(match: Match[Any], chart: Sequence[Point]) -> TurningPoint | None:
    """The winner's largest gain, from when they were last not the favourite."""
    if len(chart) < 2:
        return None
    final = chart[-1].chances
    seat = max(range(len(final)), key=final.__getitem__)
    behind = [at for at, p in enumerate(chart[:-1]) if p.chances[seat] < max(p.chances)]
    steps = list(pairwise(chart[behind[-1] if behind else 0 :]))
    # A favourite's last step over the line turns nothing.
    was, now = max(steps[:-1] or steps, key=lambda s: s[1].chances[seat] - s[0].chances[seat])
    if now.chances[seat] <= was.chances[seat]:
        return None
    text = entry_text(match.after(now.entry), None)
    return TurningPoint(now.entry, seat, was.chances[seat], now.chances[seat], text)
