"""The Full referee's round of bids, and the rounds that settle a tie."""

from referee.core.dice import face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import after
from referee.core.words import listed
from referee.games.lunch_rush import hands
from referee.games.lunch_rush.chances import PASS, offer_steal
from referee.games.lunch_rush.customers import walk_out
from referee.games.lunch_rush.events import Arrived, FoilPlayed, Won
from referee.games.lunch_rush.foils import foil_moves, read_foil
from referee.games.lunch_rush.state import Customer, Judged, State, led_by
from referee.games.lunch_rush.tables import BIDS

DISCARD = Move("discard")
_BID_MOVES = tuple((value, Move("bid", (value,))) for value in BIDS)


def roll_hunger(state: State, move: Move) -> Judged:
    hunger = face_of(move)
    waiting = state.round_from(state.roller)
    state = state._replace(phase="bid", customer=Customer(hunger), waiting=waiting)
    text = f"A customer arrives with a hunger of {hunger}."
    return state, Ruling(text, ("LR5",), events=(Arrived(hunger),))


def ask_bid(state: State) -> Prompt:
    seat, rules = state.waiting[0], state.rules
    cards = hands.playable(state, seat)
    moves = [move for value, move in _BID_MOVES if cards[value]]
    if state.tied:
        for card in rules.foils_at["tie"]:
            if cards[card]:
                moves += foil_moves(rules, card, 0, seat)
    elif state.left[rules.deck_of[seat]] and state.held[seat]:
        if not rules.dealt:
            moves.append(DISCARD)
        elif not moves:
            moves = [Move("discard", (c,)) for c, n in zip(rules.card_ids, cards, strict=True) if n]
    moves.append(PASS)
    verb = "bid again" if state.tied else "bid"
    text = f"{state.names[seat]}, {verb} or pass. The hunger is {state.customer.hunger}."
    return Prompt("bid", (seat,), text, tuple(moves))


def bid(state: State, move: Move) -> Judged:
    seat = state.waiting[0]
    name = state.names[seat]
    if move == PASS:
        return after(f"{name} passes.", ("LR5",), _next_bidder(state))
    if move.kind == "bid":
        (value,) = move.numbers(1)
        if value not in BIDS:
            raise IllegalMoveError("A bid is a card from 8 to King.", "LR1")
        judged = _next_bidder(hands.spend(state, seat, value), (seat, value))
        return after(f"{name} bids {hands.a_card(value)}.", ("LR5",), judged)
    if move.kind == "discard":
        return _discard(state, seat, move)
    if move.kind == "foil":
        card, _ = read_foil(state.rules, move.args[1:], "tie" if state.tied else None, 0)
        if move.args[0] != seat:
            raise IllegalMoveError(f"It is {name}’s turn to bid.", "LR6")
        text = f"{name} plays {state.rules.foils[card].name}, and wins the tie."
        judged = led_by(win(hands.spend(state, seat, card), seat), FoilPlayed(seat, card))
        return after(text, ("LR21",), judged)
    raise IllegalMoveError(f"The bidding is not over: {name} has to bid or pass.", "LR5")


def carry_on(state: State) -> Judged:
    """Wait for the next bid, or else see who has won the round."""
    if state.waiting:
        return state, NO_RULING
    if not state.bids:
        return walk_out(state)
    best = max(value for _, value in state.bids)
    leaders = tuple(seat for seat, value in state.bids if value == best)
    names, card = listed([state.names[seat] for seat in leaders]), hands.a_card(best)
    if len(leaders) == 1:
        return after(f"{names} wins the bid with {card}.", ("LR5", "LR6"), win(state, leaders[0]))
    state = state._replace(waiting=leaders, bids=(), tied=True)
    text = f"{names} tie with {card} each, and bid again."
    return state, Ruling(text, ("LR6", "LR7"))


def _next_bidder(state: State, *made: tuple[int, int]) -> Judged:
    return carry_on(state._replace(waiting=state.waiting[1:], bids=state.bids + made))


def win(state: State, seat: int) -> Judged:
    hunger = state.customer.hunger
    return led_by(offer_steal(state, Customer(hunger, seat)), Won(seat, hunger))


def _discard(state: State, seat: int, move: Move) -> Judged:
    rules, name, card = state.rules, state.names[seat], None
    if state.tied:
        raise IllegalMoveError("There is no discard and draw in a tie.", "LR6")
    if not state.left[rules.deck_of[seat]]:
        raise IllegalMoveError("The deck is empty, so there is no discard and draw.", "LR17")
    if not state.held[seat]:
        raise IllegalMoveError(f"{name} has no card to discard.", "LR5")
    if rules.dealt:
        if any(state.hands[seat][value] for value in BIDS):
            raise IllegalMoveError("Only a player with no bid card may discard and draw.", "LR5")
        card = hands.named_card(rules, move)
    else:
        move.expect()
    swapped = hands.swap(state, seat, card)
    text, cited = f"{name} has no bid, and discards and draws.", ["LR5"]
    if swapped.is_last and not state.is_last:
        text += " That empties a deck: this customer is the last."
        cited.append("LR17")
    return after(text, tuple(cited), _next_bidder(swapped))
