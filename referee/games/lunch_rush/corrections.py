"""Putting the table right: a score, whose roll it is, the card counts, and who is still playing."""

from collections.abc import Iterator

from referee.core.corrections import Correction
from referee.core.moves import NO_RULING, Move, Ruling
from referee.core.rulings import after
from referee.games.lunch_rush import bidding, chances, customers, scorekeeper
from referee.games.lunch_rush.decks import so_many
from referee.games.lunch_rush.hands import deck_name
from referee.games.lunch_rush.state import Judged, State, put
from referee.games.lunch_rush.tables import JOKER, STEAL
from referee.text import Message

SCORE, ROLLER, CARDS, LAST = "fix-score", "fix-roller", "fix-cards", "fix-last"
UNSEEN = "fix-unseen"
_COUNTED = {STEAL: Message("Steals unseen"), JOKER: Message("Jokers unseen")}
_MOST_UNSEEN = 8
_SCORES = range(-999, 1000)


def offered(state: State) -> Iterator[Correction]:
    names, rules = state.names, state.rules
    for seat in state.playing:
        yield Correction(SCORE, Message("Score"), names[seat], (seat,), state.scores[seat], _SCORES)
    seats = tuple((seat, names[seat]) for seat in state.playing)
    if state.phase != "first":
        roller = state.roller if _yet_to_roll(state) else state.next_roller
        yield Correction(ROLLER, Message("Whose roll is next"), "", (), roller, seats)
    if state.called_last and state.to_come > 1:
        yield Correction(
            LAST, Message("The last customer"), "", (), None, (("no", Message("Not yet: play on")),)
        )
    if rules.full and not rules.dealt and state.phase != "first":
        for deck in sorted({rules.deck_of[seat] for seat in state.playing}):
            owner, most = "" if rules.classic else names[deck], sum(rules.decks[deck])
            yield Correction(
                CARDS, Message("Cards left"), owner, (deck,), state.left[deck], range(most + 1)
            )
            for card, topic in _COUNTED.items():
                unseen = range(max(_MOST_UNSEEN, rules.decks[deck][card]) + 1)
                yield Correction(
                    UNSEEN, topic, owner, (deck, card), state.unseen[deck][card], unseen
                )


def correct(state: State, move: Move) -> Judged:
    if move.kind == LAST:
        return _not_last(state), Ruling(Message("that was not the last customer."))
    which = int(move.args[0])
    name = state.names[which]
    if move.kind == ROLLER:
        now = _yet_to_roll(state)
        state = state._replace(roller=which) if now else state._replace(next_roller=which)
        return state, Ruling(Message("{name} rolls next.", name=name))
    value = int(move.args[-1])
    if move.kind == SCORE:
        text = Message("{name} has {n}, not {was}.", name=name, n=value, was=state.scores[which])
        return state._replace(scores=put(state.scores, which, value)), Ruling(text)
    deck = deck_name(state, which)
    if move.kind == UNSEEN:
        card, unseen = int(move.args[1]), state.unseen[which]
        cards = so_many("joker" if card == JOKER else "steal", value)
        state = state._replace(unseen=put(state.unseen, which, put(unseen, card, value)))
        text = Message(
            "{deck} has {cards} unseen, not {was}.", deck=deck, cards=cards, was=unseen[card]
        )
        return state, Ruling(text)
    was = state.left[which]
    text = Message("{deck} has {n:# card|# cards} left, not {was}.", deck=deck, n=value, was=was)
    return state._replace(left=put(state.left, which, value)), Ruling(text)


def _yet_to_roll(state: State) -> bool:
    """True for the Scorekeeper too between customers, when it has yet to hear of the next."""
    return not state.customer.hunger and state.customer.holder is None


def _not_last(state: State) -> State:
    return state._replace(
        called_last=False,
        phase="server" if state.phase == "closing" else state.phase,
        resume="server",
    )


def without_player(state: State, seat: int) -> Judged:
    state = state._replace(
        playing=tuple(other for other in state.playing if other != seat),
        waiting=tuple(other for other in state.waiting if other != seat),
        owed=tuple(other for other in state.owed if other != seat),
        bids=tuple(bid for bid in state.bids if bid[0] != seat),
    )
    return state, NO_RULING


def play_on(state: State, seat: int) -> Judged:
    """A leaver's cards go with them, and so does a customer of theirs who has not been scored."""
    if state.customer.holder == seat:
        return after(Message("Their customer goes too."), (), customers.lose_customer(state))
    if state.roller == seat and _yet_to_roll(state):
        state = state._replace(roller=state.left_of(seat))
    if state.phase == "bid":
        if state.tied and not state.bids and len(state.waiting) == 1:
            return bidding.win(state, state.waiting[0])
        return bidding.carry_on(state)
    if state.phase in ("steal", "joker"):
        return chances.carry_on(state, state.waiting)
    if state.phase == "reroll" and not state.rules.full and not scorekeeper.at_the_till(state):
        state = scorekeeper.back_to_the_till(state)
    return state, NO_RULING
