"""Who is asked what in each phase, and who judges the answer."""

from collections.abc import Callable

from referee.core.dice import ask_die
from referee.core.moves import Move, Prompt
from referee.core.setup import Setup
from referee.games.lunch_rush import (
    bidding,
    chances,
    customers,
    hands,
    scorekeeper,
    serving,
)
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.rules import Rules
from referee.games.lunch_rush.state import Judged, Phase, State
from referee.games.lunch_rush.tables import JOKER, STEAL
from referee.text import Message, term

Judge = Callable[[State, Move], Judged]
_CHANCE_CARDS = {"steal": STEAL, "joker": JOKER}


def start(setup: Setup[LunchRushContent]) -> State:
    rules, names = Rules.of(setup), tuple(player.name for player in setup.players)
    seats = len(names)
    return State(
        rules,
        names,
        playing=tuple(range(seats)),
        scores=(0,) * seats,
        left=tuple(map(sum, rules.decks)),
        held=(0,) * seats,
        unseen=rules.decks,
        drawn=(0,) * seats,
        burnt=(0,) * len(rules.decks),
        hands=(rules.no_cards,) * seats if rules.dealt else (),
        stock=rules.decks if rules.dealt else (),
    )


def prompt(state: State) -> Prompt | None:
    if state.outcome is not None:
        return None
    return hands.ask_draw(state) if state.owed else _ASK[state.phase](state)


def play(state: State, move: Move) -> Judged:
    if state.owed:
        return hands.draw(state, move)
    if not state.rules.full:
        return _SCOREKEEPER[state.phase](state, move)
    # A chance that nobody could take is skipped, so a fifth 7 arrives out of turn. Say why.
    if move.kind in _CHANCE_CARDS and move.kind != state.phase:
        seat = customers.seat_named(state, move.numbers(1)[0])
        hands.check_exists(state, seat, _CHANCE_CARDS[move.kind])
    return _FULL[state.phase](state, move)


def movers(state: State, move: Move, asked: Prompt) -> tuple[int, ...]:
    """A move that names a seat is that seat's own. Ending lunch is the table's."""
    if move.kind in (scorekeeper.END.kind, scorekeeper.LAST.kind):
        return ()
    named = move.kind == "served" or (state.rules.full and move.kind in ("steal", "joker", "foil"))
    if named:
        return tuple(seat for seat in asked.seats if move.args[:1] == (seat,))
    if move.kind == "nobody":
        return state.waiting if len(state.waiting) == 1 else ()
    return asked.seats[:1] if move == chances.PASS else asked.seats


def _ask_hunger(state: State) -> Prompt:
    roller, holder = state.round_from(state.roller)[0], state.customer.holder
    if holder is None:
        asked = ask_die(
            "hunger",
            roller,
            Message("{name}, roll the hunger.", name=state.names[roller]),
            "hunger",
        )
        return asked._replace(seats=state.round_from(roller)) if state.rules.anyone_rolls else asked
    # Whoever is telling the Scorekeeper about their customer can go on to the end.
    asked = ask_die(
        "hunger", holder, Message("How hungry is {name}’s customer?", name=state.names[holder])
    )
    seats = tuple(dict.fromkeys((holder, roller)))
    return asked._replace(seats=seats)


def _ask_portion(state: State) -> Prompt:
    foil = term(state.rules.foils[state.customer.foils[0]].name)
    return ask_die("portion", state.holder, Message("Roll for the size of the {foil}.", foil=foil))


def _ask_reroll(state: State) -> Prompt:
    asked = ask_die("reroll", 0, Message("Joker! Roll the hunger again."), "reroll")
    return asked._replace(seats=state.waiting or state.playing)


_ASK: dict[Phase, Callable[[State], Prompt]] = {
    "first": customers.ask_first,
    "server": scorekeeper.ask_server,
    "closing": scorekeeper.ask_server,
    "hunger": _ask_hunger,
    "bid": bidding.ask_bid,
    "steal": chances.ask_chance,
    "serve": serving.ask_meal,
    "portion": _ask_portion,
    "joker": chances.ask_chance,
    "reroll": _ask_reroll,
}
_BOTH: dict[Phase, Judge] = {
    "first": customers.pick_first,
    "serve": serving.serve,
    "portion": serving.roll_portion,
}
_FULL: dict[Phase, Judge] = _BOTH | {
    "hunger": bidding.roll_hunger,
    "bid": bidding.bid,
    "steal": chances.take_chance,
    "joker": chances.take_chance,
    "reroll": chances.reroll,
}
_SCOREKEEPER: dict[Phase, Judge] = _BOTH | {
    "server": scorekeeper.note,
    "closing": scorekeeper.note,
    "hunger": scorekeeper.note_hunger,
    "reroll": scorekeeper.reroll,
}
