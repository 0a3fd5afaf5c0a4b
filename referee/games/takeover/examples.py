"""Worked examples. Each result comes from the rules."""

from referee.core.odds import percent
from referee.core.rulebook import Example
from referee.games.takeover.contests import attacker_chance, attacker_wins, verdict
from referee.games.takeover.state import Owner
from referee.games.takeover.tables import EUROPEAN_WIN


def examples() -> tuple[Example, ...]:
    odds = attacker_chance()
    return (
        _contest(5, 2, 4),
        _contest(4, 4, 1),
        _contest(3, 1, 6),
        Example(
            "Ann is about to attack. How likely is she to win?",
            f"{odds.numerator} times in {odds.denominator}: {percent(odds)}.",
            ("FT7",),
        ),
        _empire(6, 2),
        _empire(8, 3),
    )


def _contest(*dice: int) -> Example:
    case = f"Ann attacks with a {dice[0]}. Bo defends with {dice[1]} and {dice[2]}."
    winner = "Ann" if attacker_wins(*dice) else "Bo"
    return Example(case, f"{verdict('Ann', 'Bo', dice)} {winner} wins.", ("FT7",))


def _empire(states: int, corners: int) -> Example:
    ann = Owner("Ann", "", "", 0, states=("",) * states, corners=(0,) * corners)
    total = f"{states} + {corners} = {ann.restaurants}"
    result = (
        f"{total}: she needs {ann.short_by} more to reach {EUROPEAN_WIN}."
        if ann.short_by
        else f"{total}: she wins at once."
    )
    return Example(f"Ann has {states} in the US and {corners} in Europe.", result, ("FT22",))
