"""Which step asks and judges, and what follows by itself."""

from collections.abc import Callable
from itertools import cycle
from typing import Any

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.moves import Move, Prompt, Ruling
from referee.core.rulings import joined
from referee.core.setup import Setup
from referee.games.leftovers import (
    exploring,
    fighting,
    fridge,
    setting_up,
    spending,
    turns,
    winning,
)
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.first_game import SIDES
from referee.games.leftovers.rolls import is_settled
from referee.games.leftovers.rules import Rules
from referee.games.leftovers.state import (
    Build,
    Commander,
    Cover,
    Explore,
    Fight,
    Judged,
    RollOff,
    Sniff,
    Splash,
    State,
    Step,
    Stock,
    Taint,
)
from referee.text import Message, sentences

_Ask = Callable[[State, Any], Prompt]
_Judge = Callable[[State, Any, Move], Judged]
_STEPS: dict[type, tuple[_Ask, _Judge]] = {
    RollOff: (setting_up.ask_roll_off, setting_up.roll_off),
    Stock: (setting_up.ask_stock, setting_up.stock),
    Build: (setting_up.ask_build, setting_up.build),
    Cover: (exploring.ask_cover, exploring.draw_cover),
    Explore: (exploring.ask_explore, exploring.roll_explore),
    Fight: (fighting.ask_fight, fighting.roll_fight),
    Splash: (fighting.ask_splash, fighting.choose_splash),
    Taint: (spending.ask_taint, spending.taint),
    Sniff: (spending.ask_sniff, spending.sniff),
}


def start(setup: Setup[LeftoversContent]) -> State:
    armies = setup.content.army
    for player in setup.players:
        if player.side and player.side not in armies:
            hint = did_you_mean(player.side, armies)
            raise BadSetupError(
                sentences(Message("There is no preset army “{side}”.", side=player.side), hint)
            )
    players = tuple(Commander(player.name, player.side) for player in setup.players)
    rules, places = Rules.of(setup), range(len(fridge.place_names(len(players))))
    if rules.first_game:
        players = _with_first_armies(players, setup.content)
    rolled_with_the_top = places[1 : len(players)] if rules.even_shelves else ()
    stocking = (Stock(place) for place in places if place not in rolled_with_the_top)
    return State(rules, players, (RollOff(), *stocking, Build()), (0,) * len(places))


def _with_first_armies(
    players: tuple[Commander, ...], content: LeftoversContent
) -> tuple[Commander, ...]:
    armies = [army for army in dict.fromkeys([*SIDES, *content.army]) if army in content.army]
    spare = cycle([army for army in armies if all(p.side != army for p in players)] or armies)
    return tuple(player._replace(side=player.side or next(spare)) for player in players)


def prompt(state: State) -> Prompt | None:
    if state.outcome is not None:
        return None
    if not state.steps:
        return turns.ask_action(state)
    return _STEPS[type(state.steps[0])][0](state, state.steps[0])


def play(state: State, move: Move) -> Judged:
    if not state.steps:
        return settled(*turns.act(state, move))
    return settled(*_STEPS[type(state.steps[0])][1](state, state.steps[0], move))


def settled(state: State, ruling: Ruling) -> Judged:
    """Go on until somebody is needed, or the game is over."""
    while state.steps:
        judged = _unaided(state, state.steps[0])
        if judged is None:
            return state, ruling
        state, ruling = judged[0], joined(ruling, judged[1])
    if not winning.is_routine(state):
        state, ruling = winning.mark_out(state, ruling)
        if outcome := winning.outcome_of(state):
            ending = Ruling(outcome.words, outcome.rules)
            return state._replace(outcome=outcome), joined(ruling, ending)
    if not state.round or state.players[state.turn].out:
        state, turn = turns.next_turn(state)
        ruling = joined(ruling, turn)
    return state, ruling


def _unaided(state: State, step: Step) -> Judged | None:
    """The step settled, if it needs no move."""
    if isinstance(step, Fight):
        is_over = is_settled(step, state.rules.kept_sixes)
        return fighting.settle_fight(state, step) if is_over else None
    if isinstance(step, Splash):
        return fighting.skip_splash(state, step)
    if isinstance(step, Taint):
        return None if spending.can_taint(state, step) else spending.cannot_taint(state, step)
    if isinstance(step, RollOff):
        return setting_up.deal_shelves(state) if setting_up.next_roller(state) is None else None
    if isinstance(step, Stock):
        return setting_up.stock_unrolled(state, step)
    if isinstance(step, Build) and not setting_up.builders(state):
        return setting_up.deploy(state)
    return None
