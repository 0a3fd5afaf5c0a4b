"""The Scorekeeper: hunger, who served, food. A later joker or foil scores that customer anew."""

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush.chances import rerolled
from referee.games.lunch_rush.customers import now_has, seat_named, walk_out
from referee.games.lunch_rush.events import Arrived, HungerChanged, JokerPlayed, Scored, Won
from referee.games.lunch_rush.foils import foil_events, foil_moves, foiled, read_foil
from referee.games.lunch_rush.scoring import bill
from referee.games.lunch_rush.state import Customer, Judged, State, Visit, led_by, put
from referee.games.lunch_rush.tables import JOKER
from referee.games.lunch_rush.winning import end_lunch
from referee.text import Message, sentences, term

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


def _question(state: State) -> Message:
    name, is_last = state.names[state.roller], state.called_last
    if state.phase == "closing":
        return Message("That was the last customer. Any jokers, or is lunch over?")
    if state.customer.hunger and is_last:
        return Message("Bid! Who serves the last customer?")
    if state.customer.hunger:
        return Message("Bid! Who serves the customer?")
    if is_last:
        return Message("{name}, roll the last customer’s hunger.", name=name)
    return Message("{name}, roll the customer’s hunger.", name=name)


def ask_server(state: State) -> Prompt:
    moves = []
    if state.phase == "server":
        moves += [*(Move("served", (seat,)) for seat in state.playing), WALKED_OUT]
        moves += [] if state.customer.hunger else [ROLL]
        moves += [] if state.called_last else [LAST]
    if customer := at_the_till(state):
        moves += [PLAY_JOKER] if state.rules.copies(JOKER) else []
        for card in state.rules.foils_at["joker"]:
            if customer.foils.count(card) < state.rules.copies(card):
                moves += foil_moves(state.rules, card, customer.hunger)
    if state.visits:
        moves += [END, DECK_OUT] if is_early(state) else [END]
    return Prompt(state.phase, state.round_from(state.roller), _question(state), tuple(moves))


def note(state: State, move: Move) -> Judged:
    if move.kind in ("joker", "foil"):
        return _afterthought(state, move)
    if move == END or (move == DECK_OUT and is_early(state)):
        if not state.visits:
            raise IllegalMoveError(
                Message("Lunch cannot be over before the first customer."), "LR17"
            )
        return end_lunch(state, early=move == END and is_early(state))
    if state.phase == "closing":
        raise IllegalMoveError(Message("That was the last customer."), "LR17")
    if move.kind == "served":
        seat, hunger = seat_named(state, move.numbers(1)[0]), state.customer.hunger
        state = state._replace(
            phase="serve" if hunger else "hunger", customer=Customer(hunger, seat)
        )
        text = Message("{name} has the customer.", name=state.names[seat])
        return state, Ruling(text, ("LR5",), events=(Won(seat, hunger),))
    if move == WALKED_OUT:
        return walk_out(state)
    if move == LAST:
        return call_last(state)
    if move == ROLL and not state.customer.hunger:
        return state._replace(phase="hunger"), Ruling(
            Message("{name} rolls.", name=state.names[state.roller]), ("LR5",), in_passing=True
        )
    raise IllegalMoveError(Message("Say who serves the customer first."), "LR5")


def call_last(state: State) -> Judged:
    if state.called_last:
        raise IllegalMoveError(Message("The last customer has been called already."), "LR17")
    number = len(state.visits) + 1
    # A customer has come in once their hunger is rolled.
    if state.customer.hunger:
        text = Message(
            "A deck has run out: this customer, number {number}, is the last.", number=number
        )
    else:
        text = Message(
            "A deck has run out: the next customer, number {number}, is the last.", number=number
        )
    return state._replace(called_last=True), Ruling(text, ("LR17",))


def note_hunger(state: State, move: Move) -> Judged:
    customer = state.customer._replace(hunger=face_of(move))
    state = state._replace(
        phase="server" if customer.holder is None else "serve", customer=customer
    )
    text = Message("The customer has a hunger of {hunger}.", hunger=customer.hunger)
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
        raise IllegalMoveError(
            Message("Jokers and foils come just after the food is down."), "LR12"
        )
    if move.kind == "joker":
        move.expect()
        if not rules.copies(JOKER):
            raise IllegalMoveError(Message("These decks have no jokers."), "LR19")
        state = state._replace(phase="reroll", resume=state.phase)
        return state, Ruling(
            Message("A joker rolls the hunger again."), ("LR13",), events=(JokerPlayed(None),)
        )
    card, way = read_foil(rules, move.args, "joker", customer.hunger)
    foil, copies = term(rules.foils[card].name), rules.copies(card)
    if customer.foils.count(card) >= copies:
        raise IllegalMoveError(
            Message(
                "There cannot be another {foil}: the game has {copies}.", foil=foil, copies=copies
            ),
            "LR21",
        )
    changed = foiled(rules, customer, card, way)
    judged = led_by(_score_anew(state, changed), *foil_events(None, customer, changed))
    was, now = customer.hunger, changed.hunger
    if was == now:
        return judged
    return after(
        Message("{foil}: the hunger goes from {was} to {now}.", foil=foil, was=was, now=now),
        ("LR21",),
        judged,
    )


def _score_anew(state: State, customer: Customer) -> Judged:
    seat, (points, text, rules) = customer.holder, bill(state.rules, customer)
    assert seat is not None
    was = state.visits[-1].points
    scores = put(state.scores, seat, state.scores[seat] - was + points)
    state = state._replace(
        scores=scores, visits=state.visits.with_last(Visit(customer, points, scores))
    )
    text = sentences(text, now_has(state.names[seat], scores[seat]))
    return state, Ruling(text, rules, events=(Scored(seat, customer, points, was),))
