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
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.decks import rank, restaurant_deck, so_many
from referee.games.lunch_rush.house_rules import FULL
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.scoring import bill, check_meal, figure, plate, points
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import FOODS, HAND, JOKER, STEAL, Foil, Restaurant
from referee.text import _, sentences, term

_ANN, _BO, _CY = range(3)
_JACK, _QUEEN, _KING = 11, 12, 13
_MIX = ("food", "bid", "steal", "joker", "foil")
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
        card(3, _("Food\nace (1) to 6")),
        card(STEAL, _("Steal\n7")),
        card(_QUEEN, _("Bid\n8 to King")),
        card(JOKER, _("Re-roll\njoker")),
    )
    table = (
        Art("common/lunch-rush", _("The deck")),
        Heap("symbols/tray", HAND, _("A hand each")),
        Roll((4,), _("The die")),
        _customer(4, _("A customer")),
    )
    return {
        SET_UP: (Panel(table),),
        "cards": (Panel(kinds),),
        "hunger": (
            Panel(
                (
                    _customer(1, _("1: peckish")),
                    _customer(3, _("3: ready")),
                    _customer(6, _("6: run")),
                )
            ),
        ),
        "bids": (Panel((card(9, "Ann"), card(_KING, "Bo"), card(10, "Cy")), bids.said()),),
        "steal": (
            Panel(
                (
                    _customer(4, _("Bo’s")),
                    THEN,
                    card(STEAL, _("Cy’s")),
                    THEN,
                    card(STEAL, _("Bo’s again")),
                ),
                steal.said(),
            ),
        ),
        "meals": (_meal(rules, 5, 2, 3), _meal(rules, 5, 2, 2)),
        "joker": (_joker(rules),),
        "scores": (_score(rules, 5, 3), _score(rules, 2, 6)),
        ROUND: tuple(_round(lunch(5), content)),
        "restaurants": (_restaurants(content),),
        "foils": tuple(
            t for r in content.restaurants for t in _foils(content, r.id, str(term(r.short)))
        ),
        "neutral-foils": _foils(content, "", _("Neutral")),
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
    return Art(f"customers/hunger-{hunger}", label or _("Hunger {hunger}", hunger=hunger))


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
        return Panel(props, str(error), _("Sent back."))
    return Panel(
        props,
        _("{meal} is exactly {hunger}.", meal=plate((first, second)), hunger=hunger),
        _("A meal."),
    )


def _joker(rules: Rules) -> Panel:
    card, meal = partial(_card, rules.content), (4, 2)
    before, after = (bill(rules, Customer(hunger, _ANN, meal)) for hunger in (6, 1))
    worth = _("Ann’s perfect meal was worth {n}. Then came a joker.", n=before.points)
    caption = str(sentences(worth, after.words))
    return Panel(
        (*map(card, meal), Roll((6,), _("Hunger")), card(JOKER), THEN, Roll((1,), _("Oh dear"))),
        caption,
    )


def _score(rules: Rules, hunger: int, food: int) -> Panel:
    scored, words = bill(rules, Customer(hunger, _ANN, (food,)))[:2]
    props = (_card(rules.content, food), THEN, _customer(hunger), f"= {figure(scored)}")
    return Panel(props, str(words), _("Too little.") if food < hunger else _("Too much."))


def _every_score(rules: Rules) -> Table:
    meals = (*((food,) for food in FOODS), ())
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (Roll((hunger,)), *(figure(points(rules, Customer(hunger, _ANN, meal))) for meal in meals))
        for hunger in FACES
    )
    header = (_("Hunger"), *(_("Food {food}", food=food) for food in FOODS), _("No food"))
    return Table(header, rows, (15, *[10] * len(meals)))


def _round(lunch: Rehearsal[State], content: LunchRushContent) -> Iterator[Panel]:
    card, hunger = partial(_card, content), lunch.state.customer.hunger
    yield Panel(
        (Roll((hunger,)), THEN, _customer(hunger)),
        _(
            "Ann, Bo and Cy have six cards each. Ann rolls a hunger of {hunger}: worth a fight.",
            hunger=hunger,
        ),
        _("Refill and roll."),
    )
    lunch.play(_bid(_QUEEN), _bid(_QUEEN), PASS)
    yield Panel((card(_QUEEN, "Ann"), "=", card(_QUEEN, "Bo")), lunch.said(), _("Bid."))
    lunch.play(_bid(8), _bid(_JACK))
    yield Panel((card(8, "Ann"), "<", card(_JACK, "Bo")), lunch.said(), _("Bid again."))
    lunch.play(Move("steal", (_CY,)), NOBODY["steal"])
    yield Panel((_customer(hunger, _("Bo’s")), THEN, card(STEAL, "Cy")), lunch.said(), _("Steal."))
    lunch.play(Move("serve", (3, 2)), Move("joker", (_ANN,)), 4)
    props = (card(3, "Cy"), card(2, "Cy"), card(JOKER, "Ann"), Roll((4,)))
    yield Panel(props, lunch.said(), _("Serve, and jokers."))
    customer = lunch.state.customer
    scored, words = bill(lunch.state.rules, customer)[:2]
    lunch.play(NOBODY["joker"])
    name = lunch.state.names[lunch.state.roller]
    caption = str(
        sentences(words, _("Those points are Cy’s, and the die goes left, to {name}.", name=name))
    )
    yield Panel(
        (
            _customer(hunger, _("Hunger {hunger}, now", hunger=customer.hunger)),
            f"= {figure(scored)}",
        ),
        caption,
        _("Score."),
    )


def _restaurants(content: LunchRushContent) -> Table:
    def row(restaurant: Restaurant) -> tuple[Cell, ...]:
        kinds = Counter[str](face.kind for face in restaurant_deck(content, restaurant.id).cards)
        mix = ", ".join(str(so_many(kind, kinds[kind])) for kind in _MIX)
        art = Art(restaurant.mascot, badge=restaurant.symbol)
        return art, str(term(restaurant.name)), f"{term(restaurant.blurb)}\n{mix}.".strip()

    return Table(
        ("", _("Deck"), _("Its cards")), tuple(map(row, content.restaurants)), (15, 22, 51)
    )


def _foils(content: LunchRushContent, owner: str, title: str) -> tuple[Table, ...]:
    def row(foil: Foil) -> tuple[Cell, ...]:
        name = str(term(foil.name)) + f" ×{foil.copies}" * (foil.copies > 1)
        return Art(foil.picture or "symbols/foil"), name, foil.rule

    rows = tuple(map(row, content.foils_of(owner)))
    return (Table(("", title, _("What it does")), rows, (9, 27, 52)),) if rows else ()
