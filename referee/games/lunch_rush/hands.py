"""Counting cards. At a real table a hand may hold any card not yet seen; a dealt hand is known."""

from collections.abc import Iterable
from itertools import compress

from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt
from referee.games.lunch_rush.decks import KINDS, rank_name
from referee.games.lunch_rush.rules import Counts, Rules
from referee.games.lunch_rush.state import Judged, State, put
from referee.games.lunch_rush.tables import HAND, JOKER
from referee.text import Message, Text, term

_A_CARD = {
    8: Message("an 8"),
    9: Message("a 9"),
    10: Message("a 10"),
    11: Message("a Jack"),
    12: Message("a Queen"),
    13: Message("a King"),
}


def card_name(rules: Rules, card: int) -> Text:
    if card in rules.foils:
        return term(rules.foils[card].name)
    return KINDS["joker"] if card == JOKER else rank_name(card)


def a_card(bid: int) -> Message:
    return _A_CARD[bid]


def deck_name(state: State, seat: int) -> Message:
    if state.rules.classic:
        return Message("the deck")
    return Message("{name}’s deck", name=state.names[seat])


def drawing(state: State, drawn: Iterable[tuple[int, int]]) -> Message:
    """Who draws how many."""
    each = [Message("{name} draws {n}", name=state.names[seat], n=n) for seat, n in drawn]
    return Message("{draws}.", draws=each)


def could_hold(state: State, seat: int) -> Counts:
    """What this hand may hold, going by what everyone has seen."""
    rules = state.rules
    return state.unseen[rules.deck_of[seat]] if state.held[seat] else rules.no_cards


def playable(state: State, seat: int) -> Counts:
    """What the referee would accept from this hand."""
    return state.hands[seat] if state.hands else could_hold(state, seat)


def spend(state: State, seat: int, *cards: int) -> State:
    """Play these cards face up, or say why they cannot be in this hand."""
    if len(cards) > state.held[seat]:
        name, held = state.names[seat], state.held[seat]
        raise IllegalMoveError(
            Message("{name} has {n:# card|# cards} in hand.", name=name, n=held), "LR4"
        )
    deck, hands = state.rules.deck_of[seat], state.hands
    unseen = state.unseen[deck]
    for card in cards:
        if not unseen[card]:
            raise _cannot_exist(state, deck, card)
        unseen = less(unseen, card)
        if hands:
            hands = _without(state, hands, seat, card)
    return state._replace(
        unseen=put(state.unseen, deck, unseen),
        held=put(state.held, seat, state.held[seat] - len(cards)),
        hands=hands,
    )


def check_exists(state: State, seat: int, card: int) -> None:
    deck = state.rules.deck_of[seat]
    if not state.unseen[deck][card]:
        raise _cannot_exist(state, deck, card)


def swap(state: State, seat: int, card: int | None) -> State:
    """Discard face down and draw. Only the referee that dealt a card is told which it was."""
    state = take_top(state, seat)
    if card is None:
        return state
    return state._replace(hands=_without(state, state.hands, seat, card), owed=(seat,))


def take_top(state: State, seat: int) -> State:
    deck = state.rules.deck_of[seat]
    return state._replace(left=put(state.left, deck, max(0, state.left[deck] - 1)))


def refill(state: State) -> tuple[State, list[tuple[int, int]]]:
    """Everyone draws up to a full hand. Also gives who drew how many."""
    left, held, totals, drawn = list(state.left), list(state.held), list(state.drawn), []
    for seat in state.round_from(state.roller):
        deck = state.rules.deck_of[seat]
        if cards := min(HAND - held[seat], left[deck]):
            left[deck] -= cards
            held[seat] += cards
            totals[seat] += cards
            drawn.append((seat, cards))
    owed = tuple(seat for seat, cards in drawn for _ in range(cards)) if state.hands else ()
    if state.rules.deals_by_seat and not state.visits:
        owed = tuple(sorted(owed))
    # The last bidder may still be owed the card for a discard.
    owed = state.owed + owed
    return state._replace(left=(*left,), held=(*held,), drawn=(*totals,), owed=owed), drawn


def ask_draw(state: State) -> Prompt:
    seat, rules = state.owed[0], state.rules
    # A view has no stock, and must not give the odds away.
    stock = (state.stock or state.unseen)[rules.deck_of[seat]]
    moves, weights = tuple(compress(rules.draws, stock)), tuple(filter(None, stock))
    place = f"deck {rules.deck_of[seat]}, card {sum(weights)} from the bottom"
    return Prompt(
        "draw",
        (seat,),
        Message("{name} draws.", name=state.names[seat]),
        moves,
        weights,
        unseen=place,
    )


def draw(state: State, move: Move) -> Judged:
    if move.kind != "draw":
        raise IllegalMoveError(Message("A card has to be drawn first."), "LR4")
    seat, card = state.owed[0], named_card(state.rules, move)
    deck, hand = state.rules.deck_of[seat], state.hands[seat]
    if not state.stock[deck][card]:
        raise IllegalMoveError(Message("That card is not in the deck."), "LR4")
    return state._replace(
        stock=put(state.stock, deck, less(state.stock[deck], card)),
        hands=put(state.hands, seat, put(hand, card, hand[card] + 1)),
        owed=state.owed[1:],
    ), NO_RULING


def named_card(rules: Rules, move: Move) -> int:
    if len(move.args) != 1 or move.args[0] not in rules.card_ids:
        raise IllegalMoveError(Message("“{move}” does not name a card in this game.", move=move))
    return rules.card_ids.index(move.args[0])


def less(counts: Counts, card: int) -> Counts:
    fewer = [*counts]
    fewer[card] -= 1
    return tuple(fewer)


def _without(state: State, hands: tuple[Counts, ...], seat: int, card: int) -> tuple[Counts, ...]:
    if not hands[seat][card]:
        name, lacked = state.names[seat], card_name(state.rules, card)
        raise IllegalMoveError(Message("{name} has no {card} to play.", name=name, card=lacked))
    return put(hands, seat, less(hands[seat], card))


def _cannot_exist(state: State, deck: int, card: int) -> IllegalMoveError:
    rules = state.rules
    name, copies = card_name(rules, card), rules.decks[deck][card]
    where, rule = deck_name(state, deck), "LR1" if rules.classic else "LR19"
    if not copies:
        return IllegalMoveError(Message("{deck!c} has no {card}.", deck=where, card=name), rule)
    why = Message(
        "There cannot be another {card}. {deck!c} has only {n}, and nothing is reshuffled.",
        card=name,
        deck=where,
        n=copies,
    )
    return IllegalMoveError(why, rule, "LR16")
