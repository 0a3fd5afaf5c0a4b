"""Checks what a command line or a program asks of the lab, before the rules are asked."""

from collections.abc import Iterable, Mapping
from numbers import Integral

from referee.core.errors import BadSetupError

MOST_WORKERS = 256
MOST_DIGITS = 18
_MOST_SEED_DIGITS = 4300
"""Python prints no longer number."""


def check_numbers(players: object, games: object, seed: object, house_rules: object) -> None:
    for what, number in (("The number of players", players), ("The number of games", games)):
        if not isinstance(number, Integral):
            raise BadSetupError(f"{what} must be a whole number.")
        _check_length(what, int(number), MOST_DIGITS)
    _check_length("The seed", seed, _MOST_SEED_DIGITS)
    if not isinstance(house_rules, Mapping) or not all(isinstance(k, str) for k in house_rules):
        raise BadSetupError("Give the house rules as a dict, by name.")
    for name, value in house_rules.items():
        _check_length(f"House rule “{name}”", value, MOST_DIGITS)


def names(what: str, given: object) -> tuple[str, ...]:
    if isinstance(given, Iterable) and (not isinstance(given, str) or not given):
        found = tuple(given)
        if all(isinstance(name, str) for name in found):
            return found
    raise BadSetupError(f"Give the {what} as a list of names.")


def _check_length(what: str, value: object, digits: int) -> None:
    if isinstance(value, int) and abs(value) >= 10**digits:
        raise BadSetupError(f"{what} has too many digits.")
