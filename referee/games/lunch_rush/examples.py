"""Worked examples, judged by the rules themselves."""

from collections.abc import Iterator

from referee.core.errors import IllegalMoveError
from referee.core.rulebook import Example
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import bill, check_meal, plate
from referee.games.lunch_rush.state import Customer

# The hunger, the meal, and what a joker then rolls.
_CASES = (
    (5, (5,), None),
    (5, (2, 3), None),
    (5, (3,), None),
    (4, (6,), None),
    (2, (6,), None),
    (5, (2, 2), None),
    (6, (4, 2), 1),
    (3, (), None),
)


def examples(rules: Rules) -> Iterator[Example]:
    for hunger, meal, joker in _CASES:
        case = f"Hunger {hunger}, and " + (
            f"you serve {plate(meal)}" if meal else "you have no food"
        )
        if joker:
            case += f". Then a joker rolls a {joker}"
        try:
            if meal:
                check_meal(meal, hunger, rules.any_meal)
        except IllegalMoveError as error:
            yield Example(f"{case}.", f"Refused. {error}", error.rules)
        else:
            _, text, cited = bill(rules, Customer(joker or hunger, 0, meal))
            yield Example(f"{case}.", text, ("LR13", *cited) if joker else cited)
