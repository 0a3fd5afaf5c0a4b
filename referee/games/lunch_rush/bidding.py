"""The Full referee's round of bids, and the rounds that settle a tie."""

from itertools import compress

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.chances import PASS, offer_steal
from referee.games.lunch_rush.customers import walk_out
from referee.games.lunch_rush.events import Arrived, FoilPlayed, Won
from referee.games.lunch_rush.foils import foil_moves, read_foil
from referee.games.lunch_rush.state import Customer, Judged, State, led_by
from referee.games.lunch_rush.tables import BIDS
from referee.text import Message, sentences, term

DISCARD = Move("discard")
_BID_MOVES = tuple(Move("bid", (value,)) for value in BIDS)


def roll_hunger(state: State, move: Move) -> Judged:
    hunger = face_of(move)
    waiting = state.round_from(state.roller)
    state = state._replace(phase="bid", customer=Customer(hunger), waiting=waiting)
    text = Message("A customer arrives with a hunger of {hunger}.", hunger=hunger)
    return state, Ruling(text, ("LR5",), events=(Arrived(hunger),))


def ask_bid(state: State) -> Prompt:
    seat, rules = state.waiting[0], state.rules
    cards = hands.playable(state, seat)
    moves = [*compress(_BID_MOVES, cards[BIDS.start :])]
    if state.tied:
        for card in rules.foils_at["tie"]:
            if cards[card]:
                moves += foil_moves(rules, card, 0, seat)
    elif state.left[rules.deck_of[seat]] and state.held[seat]:
        if not rules.dealt:
            moves.append(DISCARD)
        elif not moves:
            moves = [*compress(rules.discards, cards)]
    moves.append(PASS)
    name, hunger = state.names[seat], state.customer.hunger
    if state.tied:
        words = Message("{name}, bid again or pass. The hunger is {n}.", name=name, n=hunger)
    else:
        words = Message("{name}, bid or pass. The hunger is {n}.", name=name, n=hunger)
    return Prompt("bid", (seat,), words, tuple(moves), private=rules.dealt, discreet=rules.dealt)


def bid(state: State, move: Move) -> Judged:
    seat = state.waiting[0]
    name = state.names[seat]
    if move == PASS:
        return after(Message("{name} passes.", name=name), ("LR5",), _next_bidder(state))
    if move.kind == "bid":
        (value,) = move.numbers(1)
        if value not in BIDS:
            raise IllegalMoveError(Message("A bid is a card from 8 to King."), "LR1")
        judged = _next_bidder(hands.spend(state, seat, value), (seat, value))
        return after(
            Message("{name} bids {card}.", name=name, card=hands.a_card(value)), ("LR5",), judged
        )
    if move.kind == "discard":
        return _discard(state, seat, move)
    if move.kind == "foil":
        card, _ = read_foil(state.rules, move.args[1:], "tie" if state.tied else None, 0)
        if move.args[0] != seat:
            raise IllegalMoveError(Message("It is {name}’s turn to bid.", name=name), "LR6")
        text = Message(
            "{name} plays {foil}, and wins the tie.",
            name=name,
            foil=term(state.rules.foils[card].name),
        )
        judged = led_by(win(hands.spend(state, seat, card), seat), FoilPlayed(seat, card))
        return after(text, ("LR21",), judged)
    raise IllegalMoveError(
        Message("The bidding is not over: {name} has to bid or pass.", name=name), "LR5"
    )


def carry_on(state: State) -> Judged:
    """Wait for the next bid, or else see who has won the round."""
    if state.waiting:
        return state, NO_RULING
    if not state.bids:
        return walk_out(state)
    best = max([value for _, value in state.bids])
    leaders = tuple([seat for seat, value in state.bids if value == best])
    names, card = [state.names[seat] for seat in leaders], hands.a_card(best)
    if len(leaders) == 1:
        text = Message("{name} wins the bid with {card}.", name=names[0], card=card)
        return after(text, ("LR5", "LR6"), win(state, leaders[0]))
    state = state._replace(waiting=leaders, bids=(), tied=True)
    text = Message("{names} tie with {card} each, and bid again.", names=names, card=card)
    return state, Ruling(text, ("LR6", "LR7"))


def _next_bidder(state: State, *made: tuple[int, int]) -> Judged:
    return carry_on(state._replace(waiting=state.waiting[1:], bids=state.bids + made))


def win(state: State, seat: int) -> Judged:
    hunger = state.customer.hunger
    return led_by(offer_steal(state, Customer(hunger, seat)), Won(seat, hunger))


def _discard(state: State, seat: int, move: Move) -> Judged:
    rules, name, card = state.rules, state.names[seat], None
    if state.tied:
        raise IllegalMoveError(Message("There is no discard and draw in a tie."), "LR6")
    if not state.left[rules.deck_of[seat]]:
        raise IllegalMoveError(
            Message("The deck is empty, so there is no discard and draw."), "LR17"
        )
    if not state.held[seat]:
        raise IllegalMoveError(Message("{name} has no card to discard.", name=name), "LR5")
    if rules.dealt:
        if any(state.hands[seat][value] for value in BIDS):
            raise IllegalMoveError(
                Message("Only a player with no bid card may discard and draw."), "LR5"
            )
        card = hands.named_card(rules, move)
    else:
        move.expect()
    swapped = hands.swap(state, seat, card)
    text = Message("{name} has no bid, and discards and draws.", name=name)
    if swapped.is_last and not state.is_last:
        last = Message("That empties a deck: this customer is the last.")
        return after(sentences(text, last), ("LR5", "LR17"), _next_bidder(swapped))
    return after(text, ("LR5",), _next_bidder(swapped))
