"""The Scorekeeper: hunger, who served, food. A later joker or foil scores that customer anew."""

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.core.rulings import after
from referee.core.words import number
from referee.games.lunch_rush.chances import rerolled
from referee.games.lunch_rush.customers import seat_named, walk_out
from referee.games.lunch_rush.events import Arrived, HungerChanged, JokerPlayed, Scored, Won
from referee.games.lunch_rush.foils import foil_events, foil_moves, foiled, hunger_change, read_foil
from referee.games.lunch_rush.scoring import bill
from referee.games.lunch_rush.state import Customer, Judged, State, Visit, led_by, put
from referee.games.lunch_rush.tables import JOKER
from referee.games.lunch_rush.winning import end_lunch

ROLL, WALKED_OUT, PLAY_JOKER = Move("roll"), Move("walked-out"), Move("joker")
LAST, END = Move("last"), Move("end")
DECK_OUT = Move("end", ("deck",))
"""The deck has run out, though no last customer was called."""


def at_the_till(state: State) -> Customer | None:
    """The customer just scored, for as long as a joker or foil can still change that."""
    if state.rules.full or not state.visits or state.customer != Customer():
        return None
    customer = state.visits[-1].customer
    return customer if customer.holder in state.playing and state.phase != "hunger" else None


def is_early(state: State) -> bool:
    """Whether `END` would now stop lunch with cards still to draw."""
    return state.rules.ends_early and not state.called_last


def which_customer(state: State) -> str:
    """Whom `LAST` means. A customer has come in once their hunger is rolled."""
    return "this customer" if state.customer.hunger else "the next customer"


def ask_server(state: State) -> Prompt:
    moves = []
    if state.phase == "server":
        moves += [*(Move("served", (seat,)) for seat in state.playing), WALKED_OUT]
        moves += [] if state.customer.hunger else [ROLL]
        moves += [] if state.called_last else [LAST]
        whom = "the last customer" if state.called_last else "the customer"
        text = f"{state.names[state.roller]}, roll {whom}’s hunger."
        text = f"Bid! Who serves {whom}?" if state.customer.hunger else text
    else:
        text = "That was the last customer. Any jokers, or is lunch over?"
    if customer := at_the_till(state):
        moves += [PLAY_JOKER] if state.rules.copies(JOKER) else []
        for card in state.rules.foils_at["joker"]:
            if customer.foils.count(card) < state.rules.copies(card):
                moves += foil_moves(state.rules, card, customer.hunger)
    if state.visits:
        moves += [END, DECK_OUT] if is_early(state) else [END]
    return Prompt(state.phase, state.round_from(state.roller), text, tuple(moves))


def note(state: State, move: Move) -> Judged:
    if move.kind in ("joker", "foil"):
        return _afterthought(state, move)
    if move == END or (move == DECK_OUT and is_early(state)):
        if not state.visits:
            raise IllegalMoveError("Lunch cannot be over before the first customer.", "LR17")
        return end_lunch(state, early=move == END and is_early(state))
    if state.phase == "closing":
        raise IllegalMoveError("That was the last customer.", "LR17")
    if move.kind == "served":
        seat, hunger = seat_named(state, move.numbers(1)[0]), state.customer.hunger
        state = state._replace(
            phase="serve" if hunger else "hunger", customer=Customer(hunger, seat)
        )
        text = f"{state.names[seat]} has the customer."
        return state, Ruling(text, ("LR5",), events=(Won(seat, hunger),))
    if move == WALKED_OUT:
        return walk_out(state)
    if move == LAST:
        return call_last(state)
    if move == ROLL and not state.customer.hunger:
        return state._replace(phase="hunger"), Ruling(
            f"{state.names[state.roller]} rolls.", ("LR5",), in_passing=True
        )
    raise IllegalMoveError("Say who serves the customer first.", "LR5")


def call_last(state: State) -> Judged:
    if state.called_last:
        raise IllegalMoveError("The last customer has been called already.", "LR17")
    which = f"{which_customer(state)}, number {len(state.visits) + 1},"
    ruling = Ruling(f"A deck has run out: {which} is the last.", ("LR17",))
    return state._replace(called_last=True), ruling


def note_hunger(state: State, move: Move) -> Judged:
    customer = state.customer._replace(hunger=face_of(move))
    state = state._replace(
        phase="server" if customer.holder is None else "serve", customer=customer
    )
    text = f"The customer has a hunger of {customer.hunger}."
    is_served = customer.holder is not None
    return state, Ruling(text, ("LR5",), events=(Arrived(customer.hunger),), in_passing=is_served)


def reroll(state: State, move: Move) -> Judged:
    customer, hunger = state.visits[-1].customer, face_of(move)
    judged = _score_anew(back_to_the_till(state), customer._replace(hunger=hunger))
    judged = led_by(judged, HungerChanged(customer.hunger, hunger, is_rolled=True))
    return after(rerolled(customer.hunger, hunger), ("LR13",), judged)


def back_to_the_till(state: State) -> State:
    return state._replace(phase=state.resume)


def _afterthought(state: State, move: Move) -> Judged:
    customer, rules = at_the_till(state), state.rules
    if customer is None:
        raise IllegalMoveError("Jokers and foils come just after the food is down.", "LR12")
    if move.kind == "joker":
        move.expect()
        if not rules.copies(JOKER):
            raise IllegalMoveError("These decks have no jokers.", "LR19")
        state = state._replace(phase="reroll", resume=state.phase)
        return state, Ruling(
            "A joker rolls the hunger again.", ("LR13",), events=(JokerPlayed(None),)
        )
    card, way = read_foil(rules, move.args, "joker", customer.hunger)
    name, copies = rules.foils[card].name, rules.copies(card)
    if customer.foils.count(card) >= copies:
        raise IllegalMoveError(f"There cannot be another {name}: the game has {copies}.", "LR21")
    changed = foiled(rules, customer, card, way)
    judged = led_by(_score_anew(state, changed), *foil_events(None, customer, changed))
    change = hunger_change(customer, changed)
    return after(f"{name}{change}.", ("LR21",), judged) if change else judged


def _score_anew(state: State, customer: Customer) -> Judged:
    seat, (points, text, rules) = customer.holder, bill(state.rules, customer)
    assert seat is not None
    was = state.visits[-1].points
    scores = put(state.scores, seat, state.scores[seat] - was + points)
    state = state._replace(
        scores=scores, visits=state.visits.with_last(Visit(customer, points, scores))
    )
    text += f" {state.names[seat]} now has {number(scores[seat])}."
    return state, Ruling(text, rules, events=(Scored(seat, customer, points, was),))
