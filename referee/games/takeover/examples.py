"""Worked examples. Each result comes from the rules."""

from referee.core.odds import percent
from referee.core.rulebook import Example
from referee.games.takeover.odds import NO_EDGE, Edge, attacker_chance, is_won, verdict
from referee.games.takeover.regions import ATTACK_BONUS, NORTHEAST, SOUTH, SOUTHWEST, leaders_of
from referee.games.takeover.state import Owner
from referee.games.takeover.tables import EUROPEAN_WIN, EXECUTIVE_WIN

_EXECUTIVE = "Executive rules: "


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
        _lead(3, 2),
        _lead(3, 3),
        _contest(3, 4, 2, edge=Edge(bonus=ATTACK_BONUS)),
        _contest(4, 4, 1, edge=Edge(holds_ties=True)),
        _empire(8, 3, EXECUTIVE_WIN),
    )


def _contest(*dice: int, edge: Edge = NO_EDGE) -> Example:
    case = f"Ann attacks with a {dice[0]}. Bo defends with {dice[1]} and {dice[2]}."
    if any(edge):
        leader = (
            f"Ann leads the {SOUTHWEST.name}" if edge.bonus else f"Bo leads the {NORTHEAST.name}"
        )
        case = f"{_EXECUTIVE}{leader}. {case}"
    result = f"{verdict('Ann', 'Bo', dice, edge)} {'Ann' if is_won(dice, edge) else 'Bo'} wins."
    return Example(case, result, ("FT7", "FT28") if any(edge) else ("FT7",))


def _empire(states: int, corners: int, goal: int = EUROPEAN_WIN) -> Example:
    ann = Owner("Ann", "", "", 0, states=("",) * states, corners=(0,) * corners, goal=goal)
    total = f"{states} + {corners} = {ann.restaurants}"
    result = (
        f"{total}: she needs {ann.short_by} more to reach {goal}."
        if ann.short_by
        else f"{total}: she wins at once."
    )
    case = f"Ann has {states} in the US and {corners} in Europe."
    if goal == EUROPEAN_WIN:
        return Example(case, result, ("FT22",))
    return Example(_EXECUTIVE + case, result, ("FT29",))


def _lead(anns: int, bos: int) -> Example:
    leader = leaders_of((SOUTH.states[:anns], SOUTH.states[-bos:])).get(SOUTH.id)
    result = "Nobody leads it." if leader is None else f"{('Ann', 'Bo')[leader]} leads it."
    case = f"{_EXECUTIVE}Ann has {anns} restaurants in the {SOUTH.name}, and Bo has {bos}."
    return Example(case, result, ("FT28",))
