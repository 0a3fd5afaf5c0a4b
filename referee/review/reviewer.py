"""Walks through a game a move at a time, so that a page can do it between other work."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from referee.core.corrections import FIX, RENAME
from referee.core.expert import Chances, Expert, change
from referee.core.match import Match
from referee.core.moves import Move, Prompt
from referee.experts import get_expert
from referee.review.caveats import caveats, trusted_expert
from referee.review.decisions import judged
from referee.review.dice import Tray
from referee.review.ledger import Ledger, add
from referee.review.report import Decision, Point, Review
from referee.review.turning import Beat, turning_point


def review(match: Match[Any], by_referee: Collection[int] = ()) -> Review:
    reviewer = Reviewer(match, by_referee)
    while not reviewer.is_done:
        reviewer.step()
    return reviewer.review()


class Reviewer:
    def __init__(self, match: Match[Any], by_referee: Collection[int] = ()) -> None:
        """`by_referee` has the numbers of the entries for which the referee rolled, if known."""
        self.match, self._expert = _with_last_names(match), trusted_expert(match)
        self._waiting = list(self.match.backwards())
        self._beats, self._decisions, self._tray = list[Beat](), list[Decision](), Tray(by_referee)
        self._ledger = Ledger(len(match.setup.players))
        self._work = self._moves()
        self._plot(start := self.match.after(0), slice(0, 0), start.state)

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
        game = self.match.game
        expert = get_expert(game)
        while self._waiting:
            step, answers, begun = self._waiting[-1], list[tuple[Prompt, Move]](), 0
            for nth, (state, move, after) in enumerate(step.made()):
                if nth:
                    yield
                if move.kind.startswith(FIX) or not (asked := game.prompt(state)):
                    self._correct(state, after)
                    continue
                if nth and (asked.opens_a_turn or (not asked.weights and asked.moves[1:])):
                    self._plot(step, slice(begun, begun := nth), state)
                answers.append((asked, move))
                if self._expert and self._beats:
                    self._weigh(self._expert, (step.number, nth), state, asked, move)
            if expert is None or expert.logs_dice(step.state):
                self._tray.add(step, answers)
            self._plot(self._waiting.pop(), slice(begun, len(step.entry)), step.state)
            yield

    def _chances(self, state: Any) -> Chances:
        assert self._expert is not None
        return self._expert.chances(self._expert.charted(state))

    def _plot(self, step: Match[Any], moves: slice, state: Any) -> None:
        if self._expert and self._expert.has_begun(state):
            self._beats.append(Beat(step, moves, self._chances(state)))

    def _correct(self, before: Any, after: Any) -> None:
        if self._beats:
            add(self._ledger.corrections, change(self._chances(before), self._chances(after)))

    def _weigh(
        self, expert: Expert[Any], at: tuple[int, int], state: Any, asked: Prompt, move: Move
    ) -> None:
        if not expert.logs_decisions(state):
            return
        if asked.weights and move in asked.moves:
            add(self._ledger.luck, expert.luck(state, asked, move))
        elif found := judged(expert, state, asked, move):
            seat, (entry, nth) = found.seat, at
            self._ledger.decided(seat, found.weighed[move], found.weighed.values())
            said = expert.describe(found.view, seat, move)
            other = expert.plan(found.view, seat, found.other)
            self._decisions.append(
                Decision(entry, seat, said, other, found.gain, found.is_obvious(expert), nth)
            )

    def review(self) -> Review:
        """Its caveats are in the language of whoever asks. Nothing that is kept here has one."""
        by_entry = {beat.step.number: beat.chances for beat in self._beats}
        chart = tuple(Point(*each) for each in by_entry.items())
        is_judged = self._expert and chart and self._expert.logs_decisions(self.match.state)
        ends = [*zip(chart[0].chances, chart[-1].chances, strict=True)] if is_judged else []
        return Review(
            chart,
            turning_point(self._beats),
            tuple(self._ledger.account(seat, *each) for seat, each in enumerate(ends)),
            tuple(map(self._ledger.accuracy, range(len(ends)))),
            tuple(self._decisions),
            self._tray.rolls(),
            tuple(map(str, caveats(self.match))),
        )


def _with_last_names(match: Match[Any]) -> Match[Any]:
    """The same game, as if everyone had always been called what they are now."""
    names, entries = [player.name for player in match.standings], match.entries()
    if not any(move.kind == RENAME for entry in entries for move in entry):
        return match

    def kept(move: Move) -> Move:
        seat = move.args[0] if move.kind == RENAME else None
        return move if seat is None else Move(RENAME, (seat, names[int(seat)]))

    players = [each._replace(name=names[at]) for at, each in enumerate(match.setup.players)]
    begun = Match.begin(match.game, replace(match.setup, players=tuple(players)))
    return begun.replay(tuple(map(kept, entry)) for entry in entries)
