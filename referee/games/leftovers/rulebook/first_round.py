"""The illustrated round: the opening of a game, played by the rules on any edition."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any, NamedTuple

from referee.core.figures import THEN, Art, Panel, Prop, Roll
from referee.core.game import Game
from referee.core.moves import Move
from referee.core.rehearsal import Rehearsal
from referee.core.setup import Player
from referee.games.leftovers import fridge
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.first_game import SIDES
from referee.games.leftovers.rolls import SIX
from referee.games.leftovers.rulebook.props import UNEXPLORED, art, duel
from referee.games.leftovers.spending import taints
from referee.games.leftovers.state import Food, State, Taint
from referee.games.leftovers.turns import END
from referee.games.leftovers.wording import capital
from referee.text import _, term


class _Plan(NamedTuple):
    """Where a player explores, and how the dice fall."""

    name: str
    place: str
    group: int
    offence: int
    defence: tuple[int, ...]
    throw_out: int


_PLANS = (
    _Plan("Ann", "top shelf", 3, 5, (3,), 4),
    _Plan("Bo", fridge.BUTTER_BIN, 3, 2, (SIX, 4), 4),
    _Plan("Cy", fridge.MEAT_DRAWER, 5, 4, (2,), 1),
)
_RULES = {"even-shelves": True, "roll-it-out": True}
_SHELVES, _SHOPPING = (1, 1, 3, 3, 6, 6), (1, 1, 1)


def first_round(game: Game[State, Any], content: LeftoversContent) -> Iterator[Panel]:
    armies = cycle([*(side for side in SIDES if side in content.army), *content.army])
    players = [Player(plan.name, next(armies)) for plan in _PLANS]
    round_ = Rehearsal(game, game.setup(players, content, _RULES))
    round_.play(*_SHELVES, *_SHOPPING)
    for plan in _PLANS:
        if round_.prompt is not None:
            yield from _turn(round_, plan)


def _turn(round_: Rehearsal[State], plan: _Plan) -> Iterator[Panel]:
    state, content = round_.state, round_.state.rules.content
    target = fridge.foods_in(state, fridge.places(state).index(plan.place))[0].id
    round_.said()
    round_.play(Move("explore", (target,)))
    props: list[Prop] = [Art(UNEXPLORED, str(capital(fridge.PLACES[plan.place])))]
    if round_.asks("explore"):
        round_.play(plan.group)
        props.append(Roll((plan.group,)))
    props += (THEN, art(content, round_.state.foods[target]))
    foods = state.players[state.turn].foods
    lead = _(
        "{name} has {foods:# food|# foods}, so {actions:# action|# actions}.",
        name=plan.name,
        foods=foods,
        actions=state.actions,
    )
    yield Panel(tuple(props), round_.said(), lead)
    if round_.state.actions:
        yield _attack(round_, round_.state.foods[target], plan)
    if isinstance(step := round_.state.step, Taint):
        yield _spoil(round_, step, plan)
    if round_.prompt is not None:
        round_.play(END)


def _attack(round_: Rehearsal[State], target: Food, plan: _Plan) -> Panel:
    state, content = round_.state, round_.state.rules.content
    food = max(fridge.foods_of(state, state.turn), key=lambda food: food.strength.value)
    fight = attack_on(state, food, target)
    guard = plan.defence + plan.defence[-1:] * (fight.defence.dice - 1)
    faces = (plan.offence,) * fight.offence.dice + guard
    round_.play(Move("attack", (food.id, target.id)))
    round_.said()
    round_.play(*faces)
    props = duel(art(content, food), fight._replace(faces=faces), art(content, target))
    tired = _("The attacker is tired.")
    return Panel(props, f"{round_.said()} {tired}", _("{name} attacks.", name=plan.name))


def _spoil(round_: Rehearsal[State], step: Taint, plan: _Plan) -> Panel:
    state, content = round_.state, round_.state.rules.content
    round_.play(min(taints(state, step), key=lambda move: content.quality[str(move.args[1])].cost))
    food = round_.state.foods[step.food]
    round_.play(plan.throw_out)
    is_kept = round_.state.foods[step.food].owner == step.seat
    fate = Art("symbols/star", _("Kept")) if is_kept else Art("leftovers/bin", _("Thrown out"))
    props = (art(content, food, str(term(food.qualities[-1]))), Roll((plan.throw_out,)), THEN, fate)
    return Panel(props, round_.said(), _("The spoils."))
