"""What a customer is worth: the one scoring rule under both levels of referee."""

from fractions import Fraction
from typing import NamedTuple

from referee.core.dice import FACES
from referee.core.errors import IllegalMoveError
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.state import Customer
from referee.games.lunch_rush.tables import FOODS, Foil
from referee.text import Message, Text, sentences, term

_IN_ORDER = {"double": 0, "tip": 1, "complaint": 1, "no-loss": 2}
_SUMS = {
    "double": Message("{foil}: {was} × 2 = {total}."),
    "tip": Message("{foil}: {was} + {amount} = {total}."),
    "complaint": Message("{foil}: {was} − {amount} = {total}."),
}
_STAYS = Message("{foil}: {was} stays {total}.")
_BECOMES = Message("{foil}: {was} becomes {total}.")


class Bill(NamedTuple):
    points: int
    words: Text
    """The arithmetic, as one or more sentences."""
    rules: tuple[str, ...]


def meal_score(food: int, hunger: int) -> int:
    return hunger - abs(food - hunger)


def check_meal(meal: tuple[int, ...], hunger: int, any_meal: bool) -> None:
    if not meal or any(dish not in FOODS for dish in meal):
        raise IllegalMoveError(Message("A meal is made of food cards, from 1 to 6."), "LR1")
    if len(meal) > 1 and sum(meal) != hunger and not any_meal:
        raise IllegalMoveError(
            Message(
                "{meal} is not {hunger}. Several cards must add up to the hunger exactly; "
                "otherwise serve just one.",
                meal=plate(meal),
                hunger=hunger,
            ),
            "LR12",
        )


def plate(meal: tuple[int, ...]) -> str:
    """ "2 + 3"."""
    return " + ".join(map(str, meal))


def figure(points: int) -> str:
    """With a real minus sign."""
    return str(points).replace("-", "−")


def points(rules: Rules, customer: Customer) -> int:
    """What the customer would score as things stand."""
    total = _before_foils(rules, customer)
    for foil in _score_foils(rules, customer):
        total = _changed(total, foil)
    return total


def bill(rules: Rules, customer: Customer) -> Bill:
    """`points`, with the working."""
    hunger, meal, total = customer.hunger, customer.meal, _before_foils(rules, customer)
    if not meal:
        first = Message("No food for a hunger of {hunger}: {total}.", hunger=hunger, total=total)
    elif total == meal_score(sum(meal), hunger):
        first = Message(
            "{meal} served for a hunger of {hunger}: {hunger} − {gap} = {total}.",
            meal=plate(meal),
            hunger=hunger,
            gap=hunger - total,
            total=total,
        )
    else:
        first = Message(
            "{meal} served for a hunger of {hunger}, and too much counts as just enough: "
            "{hunger} − 0 = {hunger}.",
            meal=plate(meal),
            hunger=hunger,
        )
    working, rule = [first], "LR14" if meal else "LR12"
    for foil in _score_foils(rules, customer):
        was, total = total, _changed(total, foil)
        step = _SUMS.get(foil.effect, _STAYS if was == total else _BECOMES)
        working.append(step.having(foil=term(foil.name), was=was, amount=foil.amount, total=total))
    return Bill(total, sentences(*working), (rule, "LR21") if customer.foils else (rule,))


def joker_scores(rules: Rules, customer: Customer) -> tuple[int, ...]:
    """What the customer would score after a joker, for each face of the die."""
    return tuple(points(rules, customer._replace(hunger=face)) for face in FACES)


def joker_average(rules: Rules, customer: Customer) -> Fraction:
    return Fraction(sum(joker_scores(rules, customer)), len(FACES))


def _before_foils(rules: Rules, customer: Customer) -> int:
    hunger = customer.hunger
    if not customer.meal:
        return 0 if rules.unfed_zero else -hunger
    food = sum(customer.meal)
    if food > hunger and any(rules.foils[card].effect == "no-waste" for card in customer.foils):
        return hunger
    return meal_score(food, hunger)


def _score_foils(rules: Rules, customer: Customer) -> list[Foil]:
    if not customer.foils:
        return []
    foils = (rules.foils[card] for card in customer.foils)
    return sorted((f for f in foils if f.effect in _IN_ORDER), key=lambda f: _IN_ORDER[f.effect])


def _changed(total: int, foil: Foil) -> int:
    if foil.effect == "double":
        return total * 2
    if foil.effect == "no-loss":
        return max(total, 0)
    return total + (foil.amount if foil.effect == "tip" else -foil.amount)
