"""Putting the food down, at either level."""

from collections.abc import Iterator
from functools import lru_cache

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.chances import offer_joker
from referee.games.lunch_rush.customers import settle
from referee.games.lunch_rush.events import FoilPlayed, Served
from referee.games.lunch_rush.foils import foil_moves, read_foil
from referee.games.lunch_rush.scoring import check_meal, plate
from referee.games.lunch_rush.state import Customer, Judged, State, led_by
from referee.games.lunch_rush.tables import FOODS, HAND
from referee.text import Message, term

NO_FOOD = Move("no-food")
_TOTALS = tuple(Move("serve", (total,)) for total in range(1, HAND * FOODS[-1] + 1))


def ask_meal(state: State) -> Prompt:
    seat, rules, hunger = state.holder, state.rules, state.customer.hunger
    if rules.full:
        cards, by = hands.playable(state, seat), [seat]
        moves = list(_meals(cards[1 : FOODS.stop], state.held[seat], hunger, rules.any_meal))
    else:
        cards, by = rules.decks[rules.deck_of[seat]], []
        moves = list(_totals(state))
    if not (rules.dealt and moves):
        moves.append(NO_FOOD)
    for card in rules.foils_at["serve"]:
        if cards[card]:
            moves += foil_moves(rules, card, hunger, *by)
    text = Message(
        "What does {name} serve for a hunger of {hunger}?", name=state.names[seat], hunger=hunger
    )
    # What is served shows at once, so having no choice hides nothing, and it is not discreet.
    return Prompt(
        "serve", (seat,), text, tuple(moves), private=rules.dealt, open_ended=not rules.full
    )


def serve(state: State, move: Move) -> Judged:
    seat, rules, customer = state.holder, state.rules, state.customer
    name = state.names[seat]
    if move.kind == "foil":
        return _foil_dish(state, move)
    if move == NO_FOOD:
        if rules.dealt and any(state.hands[seat][dish] for dish in FOODS):
            raise IllegalMoveError(
                Message("{name} holds food, and so must serve.", name=name), "LR12"
            )
        return _put_down(
            state, customer._replace(meal=()), Message("{name} has no food.", name=name), "LR12"
        )
    if move.kind != "serve":
        raise IllegalMoveError(
            Message("{name} has to serve the customer first.", name=name), "LR11", "LR12"
        )
    if len(move.args) > HAND:
        raise IllegalMoveError(Message("A hand holds six cards at most."), "LR4")
    meal = move.numbers(len(move.args))
    if rules.full or move not in _totals(state):
        check_meal(meal, customer.hunger, rules.any_meal)
    if rules.full:
        state = hands.spend(state, seat, *meal)
    return _put_down(
        state,
        customer._replace(meal=meal),
        Message("{name} serves {meal}.", name=name, meal=plate(meal)),
        "LR11",
    )


def roll_portion(state: State, move: Move) -> Judged:
    size = face_of(move)
    customer = state.customer._replace(meal=(size,))
    return _put_down(
        state, customer, Message("The dish turns out to be a {size}.", size=size), "LR21"
    )


def _totals(state: State) -> tuple[Move, ...]:
    """The Scorekeeper needs only the size of the meal."""
    return _TOTALS if state.rules.any_meal else _TOTALS[: len(FOODS)]


def _foil_dish(state: State, move: Move) -> Judged:
    seat, rules, customer = state.holder, state.rules, state.customer
    name = state.names[seat]
    card, _ = read_foil(rules, move.args[rules.full :], "serve", customer.hunger)
    foil = term(rules.foils[card].name)
    if rules.full:
        if move.args[0] != seat:
            raise IllegalMoveError(
                Message("Only {name} can serve this customer.", name=name), "LR11"
            )
        state = hands.spend(state, seat, card)
    elif not rules.decks[rules.deck_of[seat]][card]:
        raise IllegalMoveError(
            Message("{deck!c} has no {card}.", deck=hands.deck_name(state, seat), card=foil), "LR19"
        )
    customer = customer._replace(foils=(card,))
    if rules.foils[card].effect == "mystery-dish":
        text = Message("{name} serves {foil}.", name=name, foil=foil)
        judged = state._replace(phase="portion", customer=customer), Ruling(text, ("LR21",))
    else:
        customer = customer._replace(meal=(customer.hunger,))
        text = Message(
            "{name} serves {foil} as a {size}.", name=name, foil=foil, size=customer.hunger
        )
        judged = _put_down(state, customer, text, "LR21")
    return led_by(judged, FoilPlayed(seat, card))


def _put_down(state: State, customer: Customer, text: Message, rule: str) -> Judged:
    judged = (
        offer_joker(state, customer)
        if state.rules.full
        else settle(state._replace(customer=customer))
    )
    judged = led_by(judged, Served(state.holder, customer))
    # The bill names a plain meal anyway.
    is_billed = len(judged[0].visits) > len(state.visits)
    return judged if is_billed and not customer.foils else after(text, (rule,), judged)


@lru_cache(maxsize=4096)
def _meals(food: tuple[int, ...], most: int, hunger: int, any_meal: bool) -> tuple[Move, ...]:
    """Every legal meal from so many of each dish: single cards first, largest dish first."""

    def helpings(meal: tuple[int, ...], largest: int) -> Iterator[tuple[int, ...]]:
        for dish in range(1, largest + 1):
            if meal.count(dish) < food[dish - 1]:
                more = (*meal, dish)
                if any_meal or not meal or sum(more) == hunger:
                    yield more
                if len(more) < most and (any_meal or sum(more) < hunger):
                    yield from helpings(more, dish)

    return tuple(Move("serve", meal) for meal in sorted(helpings((), FOODS[-1]), key=len))
