"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.games.lunch_rush.foils import UP, foiled
from referee.games.lunch_rush.hands import a_card, card_name
from referee.games.lunch_rush.prospects import best_meal
from referee.games.lunch_rush.scoring import joker_average, plate, points
from referee.games.lunch_rush.state import State
from referee.text import Message, Text


def describe(view: State, move: Move) -> Text:
    rules, hunger = view.rules, view.customer.hunger
    match move:
        case ("bid", (int(value),)):
            return Message("Bid {card} for a hunger of {hunger}", card=a_card(value), hunger=hunger)
        case ("pass", _) if view.phase == "bid":
            return Message("Pass on a hunger of {hunger}", hunger=hunger)
        case ("pass", _):
            return (
                Message("Let the customer be")
                if view.phase == "steal"
                else Message("Play nothing on the meal")
            )
        case ("discard", (card,)):
            return Message("Discard the {card}", card=card_name(rules, rules.card_ids.index(card)))
        case ("steal", _):
            return Message("Steal the customer with a hunger of {hunger}", hunger=hunger)
        case ("serve", dishes):
            meal = plate(move.numbers(len(dishes)))
            return Message("Serve {meal} for a hunger of {hunger}", meal=meal, hunger=hunger)
        case ("foil" | "joker", _):
            return Message("Play {card}", card=_played(view, move))
    return Message("Serve nothing")


def serve_and_play(view: State, serve: Move, then: Move) -> Text:
    return Message(
        "Serve {meal} for a hunger of {hunger}, then play {card}",
        meal=plate(serve.numbers(len(serve.args))),
        hunger=view.customer.hunger,
        card=_played(view, then),
    )


def _played(view: State, move: Move) -> Text:
    if move.kind == "joker":
        return Message("a joker")
    foil, way = card_name(view.rules, view.rules.card_ids.index(move.args[1])), move.args[2:]
    if not way:
        return foil
    return Message("{foil} up", foil=foil) if way == (UP,) else Message("{foil} down", foil=foil)


def effect(view: State, seat: int, move: Move) -> Text:
    rules, customer = view.rules, view.customer
    if view.phase == "joker":
        return _on_the_meal(view, seat, move)
    if move.kind == "serve":
        meal = customer._replace(meal=move.numbers(len(move.args)))
        return Message("As it stands, it scores {n}.", n=points(rules, meal))
    if move.kind == "discard" or view.phase == "serve":
        return ""
    if move.kind == "bid" and any(bid > int(move.args[0]) for _, bid in view.bids):
        return Message("It will not win, but you draw a card in its place.")
    best = round(best_meal(rules, view.hands[seat], customer.hunger))
    return Message("Your best meal would score {n}.", n=best)


def _on_the_meal(view: State, seat: int, move: Move) -> Text:
    rules, customer = view.rules, view.customer
    meal = (
        Message("Your meal")
        if view.holder == seat
        else Message("{name}’s meal", name=view.names[view.holder])
    )
    now = points(rules, customer)
    if move.kind == "joker":
        mean = float(joker_average(rules, customer))
        return Message(
            "{meal} scores {now}, and {mean:.1f} on average after a new roll.",
            meal=meal,
            now=now,
            mean=mean,
        )
    if move.kind == "foil":
        card = rules.card_ids.index(move.args[1])
        then = points(rules, foiled(rules, customer, card, *move.args[2:]))
        return Message("{meal} scores {now}, and {then} after this.", meal=meal, now=now, then=then)
    return Message("{meal} scores {now}.", meal=meal, now=now)
