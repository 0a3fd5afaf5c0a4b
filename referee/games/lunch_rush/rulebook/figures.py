"""The examples and tables, judged by the rules themselves."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from referee.core.dice import FACES
from referee.core.errors import IllegalMoveError
from referee.core.figures import (
    ROUND,
    SET_UP,
    SUMMARY,
    THEN,
    Art,
    Card,
    Cell,
    Figures,
    Heap,
    Panel,
    Roll,
    Table,
)
from referee.core.game import Game
from referee.core.moves import Move
from referee.core.rehearsal import Rehearsal
from referee.core.words import count, number
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.decks import rank, restaurant_deck
from referee.games.lunch_rush.house_rules import FULL
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import bill, check_meal, plate, points
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import FOODS, HAND, JOKER, STEAL, Foil, Restaurant

_ANN, _BO, _CY = range(3)
_JACK, _QUEEN, _KING = 11, 12, 13
_COLOURS = {"food": "#f5a300", "steal": "#a8253f", "bid": "#2b62ad", "joker": "#2e7d3a"}


def figures(game: Game[State, Any], content: LunchRushContent) -> Figures:
    setup = game.setup(("Ann", "Bo", "Cy"), content, {"level": FULL})
    rules, card = Rules.of(setup), partial(_card, content)

    def lunch(hunger: int) -> Rehearsal[State]:
        played = Rehearsal(game, setup)
        played.play(Move("first", (_ANN,)), hunger)
        played.said()
        return played

    bids, steal = lunch(4), lunch(4)
    bids.play(_bid(9), _bid(_KING), _bid(10))
    steal.play(PASS, _bid(_KING), PASS)
    steal.said()
    steal.play(Move("steal", (_CY,)), Move("steal", (_BO,)), NOBODY["steal"])
    kinds = (
        card(3, "Food\nace (1) to 6"),
        card(STEAL, "Steal\n7"),
        card(_QUEEN, "Bid\n8 to King"),
        card(JOKER, "Re-roll\njoker"),
    )
    table = (
        Art("common/lunch-rush", "The deck"),
        Heap("symbols/tray", HAND, "A hand each"),
        Roll((4,), "The die"),
        _customer(4, "A customer"),
    )
    return {
        SET_UP: (Panel(table),),
        "cards": (Panel(kinds),),
        "hunger": (
            Panel((_customer(1, "1: peckish"), _customer(3, "3: ready"), _customer(6, "6: run"))),
        ),
        "bids": (Panel((card(9, "Ann"), card(_KING, "Bo"), card(10, "Cy")), bids.said()),),
        "steal": (
            Panel(
                (_customer(4, "Bo’s"), THEN, card(STEAL, "Cy’s"), THEN, card(STEAL, "Bo’s again")),
                steal.said(),
            ),
        ),
        "meals": (_meal(rules, 5, 2, 3), _meal(rules, 5, 2, 2)),
        "joker": (_joker(rules),),
        "scores": (_score(rules, 5, 3), _score(rules, 2, 6)),
        ROUND: tuple(_round(lunch(5), content)),
        "restaurants": (_restaurants(content),),
        "foils": tuple(t for r in content.restaurants for t in _foils(content, r.id, r.short)),
        "neutral-foils": _foils(content, "", "Neutral"),
        SUMMARY: (Panel(kinds), _every_score(rules)),
    }


def _bid(value: int) -> Move:
    return Move("bid", (value,))


def _card(content: LunchRushContent, value: int, label: str = "") -> Card:
    """The restaurants take turns to lend its picture."""
    lenders = [card for card in content.cards if card.value == value]
    lent = lenders[value % len(lenders)]
    symbol = f"symbols/{lent.kind}"
    picture = lent.picture or content.restaurant[lent.restaurant].mascot
    return Card(picture, rank(value) if value else "", _COLOURS[lent.kind], label, symbol)


def _customer(hunger: int, label: str = "") -> Art:
    return Art(f"customers/hunger-{hunger}", label or f"Hunger {hunger}")


def _meal(rules: Rules, hunger: int, first: int, second: int) -> Panel:
    props = (
        _card(rules.content, first),
        "+",
        _card(rules.content, second),
        THEN,
        _customer(hunger),
    )
    try:
        check_meal((first, second), hunger, rules.any_meal)
    except IllegalMoveError as error:
        return Panel(props, str(error), "Sent back.")
    return Panel(props, f"{plate((first, second))} is exactly {hunger}.", "A meal.")


def _joker(rules: Rules) -> Panel:
    card, meal = partial(_card, rules.content), (4, 2)
    before, after = (bill(rules, Customer(hunger, _ANN, meal)) for hunger in (6, 1))
    caption = f"Ann’s perfect meal was worth {before.points}. Then came a joker. {after.text}"
    return Panel(
        (*map(card, meal), Roll((6,), "Hunger"), card(JOKER), THEN, Roll((1,), "Oh dear")), caption
    )


def _score(rules: Rules, hunger: int, food: int) -> Panel:
    scored, text, _ = bill(rules, Customer(hunger, _ANN, (food,)))
    props = (_card(rules.content, food), THEN, _customer(hunger), f"= {number(scored)}")
    return Panel(props, text, "Too little." if food < hunger else "Too much.")


def _every_score(rules: Rules) -> Table:
    meals = (*((food,) for food in FOODS), ())
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (Roll((hunger,)), *(number(points(rules, Customer(hunger, _ANN, meal))) for meal in meals))
        for hunger in FACES
    )
    header = ("Hunger", *(f"Food {food}" for food in FOODS), "No food")
    return Table(header, rows, (15, *[10] * len(meals)))


def _round(lunch: Rehearsal[State], content: LunchRushContent) -> Iterator[Panel]:
    card, hunger = partial(_card, content), lunch.state.customer.hunger
    yield Panel(
        (Roll((hunger,)), THEN, _customer(hunger)),
        f"Ann, Bo and Cy have six cards each. Ann rolls a hunger of {hunger}: worth a fight.",
        "Refill and roll.",
    )
    lunch.play(_bid(_QUEEN), _bid(_QUEEN), PASS)
    yield Panel((card(_QUEEN, "Ann"), "=", card(_QUEEN, "Bo")), lunch.said(), "Bid.")
    lunch.play(_bid(8), _bid(_JACK))
    yield Panel((card(8, "Ann"), "<", card(_JACK, "Bo")), lunch.said(), "Bid again.")
    lunch.play(Move("steal", (_CY,)), NOBODY["steal"])
    yield Panel((_customer(hunger, "Bo’s"), THEN, card(STEAL, "Cy")), lunch.said(), "Steal.")
    lunch.play(Move("serve", (3, 2)), Move("joker", (_ANN,)), 4)
    props = (card(3, "Cy"), card(2, "Cy"), card(JOKER, "Ann"), Roll((4,)))
    yield Panel(props, lunch.said(), "Serve, and jokers.")
    customer = lunch.state.customer
    scored, text, _ = bill(lunch.state.rules, customer)
    lunch.play(NOBODY["joker"])
    roller = lunch.state.names[lunch.state.roller]
    caption = f"{text} Those points are Cy’s, and the die goes left, to {roller}."
    yield Panel(
        (_customer(hunger, f"Hunger {customer.hunger}, now"), f"= {number(scored)}"),
        caption,
        "Score.",
    )


def _restaurants(content: LunchRushContent) -> Table:
    def row(restaurant: Restaurant) -> tuple[Cell, ...]:
        kinds = Counter(face.kind for face in restaurant_deck(content, restaurant.id).cards)
        others = (count(kinds[kind], kind) for kind in ("bid", "steal", "joker", "foil"))
        mix = f"{kinds['food']} food, {', '.join(others)}."
        art = Art(restaurant.mascot, badge=restaurant.symbol)
        return art, restaurant.name, f"{restaurant.blurb}\n{mix}".strip()

    return Table(("", "Deck", "Its cards"), tuple(map(row, content.restaurants)), (15, 22, 51))


def _foils(content: LunchRushContent, owner: str, title: str) -> tuple[Table, ...]:
    def row(foil: Foil) -> tuple[Cell, ...]:
        name = foil.name + f" ×{foil.copies}" * (foil.copies > 1)
        return Art(foil.picture or "symbols/foil"), name, f"{foil.when}: {foil.what}"

    rows = tuple(map(row, content.foils_of(owner)))
    return (Table(("", title, "What it does"), rows, (9, 27, 52)),) if rows else ()
