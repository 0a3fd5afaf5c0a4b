"""Putting rulings together."""

from typing import TypeAlias

from referee.core.moves import Ruling
from referee.games.leftovers.state import State

Judged: TypeAlias = tuple[State, Ruling]


def joined(first: Ruling, then: Ruling) -> Ruling:
    """One ruling after another. Only the first may hold a whisper."""
    if not (first.text and then.text):
        return first if first.text else then
    rules = (*first.rules, *(rule for rule in then.rules if rule not in first.rules))
    whisper = first.whisper and (first.whisper[0], f"{first.whisper[1]} {then.text}")
    return Ruling(f"{first.text} {then.text}", rules, whisper)


def confided(state: State, seat: int, full: str, public: str, *rules: str) -> Ruling:
    """The full text for all in an open fridge; with secret armies, for this seat alone."""
    return Ruling(public, rules, (seat, full)) if state.rules.secret else Ruling(full, rules)
