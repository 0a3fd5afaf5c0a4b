"""Errors whose message is meant for a player."""

from collections.abc import Iterable
from difflib import get_close_matches

from referee.text import Text


class FoodCourtError(Exception):
    """Something a person can put right. The message names the cause, and is shown as it is."""


class BadSetupError(FoodCourtError):
    """A game cannot start with these players, sides or house rules."""


class IllegalMoveError(FoodCourtError):
    """The rules refuse a move. Nothing has changed."""

    def __init__(self, message: Text, *rules: str) -> None:
        super().__init__(message)
        self.rules = rules


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """The name that a misspelt word was meant for, if any is that much like it in any case."""
    names = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], names, 1, likeness)
    return names[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "there is no such …": the nearest name, or else all of them."""
    names = list(known)
    if close := nearest(word, names, 0.6):
        return f"Did you mean “{close}”?"
    more = ", …" if len(names) > 12 else "."
    return f"Choose from: {', '.join(names[:12])}{more}" if names else ""
