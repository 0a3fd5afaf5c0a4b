"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.core.words import number
from referee.games.lunch_rush.foils import foiled
from referee.games.lunch_rush.hands import a_card, card_name
from referee.games.lunch_rush.prospects import best_meal
from referee.games.lunch_rush.scoring import joker_average, plate, points
from referee.games.lunch_rush.state import State

_PASSES = {"bid": "Pass", "steal": "Let the customer be", "joker": "Play nothing on the meal"}


def describe(view: State, move: Move) -> str:
    rules, whom = view.rules, f"a hunger of {view.customer.hunger}"
    match move:
        case ("bid", (int(value),)):
            return f"Bid {a_card(value)} for {whom}"
        case ("pass", _):
            return _PASSES[view.phase] + f" on {whom}" * (view.phase == "bid")
        case ("discard", (card,)):
            return f"Discard the {card_name(rules, rules.card_ids.index(card))}"
        case ("steal", _):
            return f"Steal the customer with {whom}"
        case ("serve", dishes):
            return f"Serve {plate(move.numbers(len(dishes)))} for {whom}"
        case ("foil", (_, card, *way)):
            return " ".join(map(str, ("Play", card_name(rules, rules.card_ids.index(card)), *way)))
    return "Play a joker" if move.kind == "joker" else "Serve nothing"


def effect(view: State, seat: int, move: Move) -> str:
    rules, customer = view.rules, view.customer
    if view.phase == "joker":
        whose = "Your" if customer.holder == seat else f"{view.names[view.holder]}’s"
        now = f"{whose} meal scores {number(points(rules, customer))}"
        if move.kind == "joker":
            mean = f"{float(joker_average(rules, customer)):.1f}".replace("-", "−")
            return f"{now}, and {mean} on average after a new roll."
        if move.kind == "foil":
            after = foiled(rules, customer, rules.card_ids.index(move.args[1]), *move.args[2:])
            return f"{now}, and {number(points(rules, after))} after this."
        return f"{now}."
    if move.kind == "serve":
        meal = customer._replace(meal=move.numbers(len(move.args)))
        return f"As it stands, it scores {number(points(rules, meal))}."
    if move.kind == "discard" or view.phase == "serve":
        return ""
    if move.kind == "bid" and any(bid > int(move.args[0]) for _, bid in view.bids):
        return "It will not win, but you draw a card in its place."
    best = number(round(best_meal(rules, view.hands[seat], customer.hunger)))
    return f"Your best meal would score {best}."
