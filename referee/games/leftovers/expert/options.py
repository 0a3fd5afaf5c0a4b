"""The few moves that the expert weighs. The sensible bot's scores choose them."""

from operator import attrgetter

from referee.core.moves import Move, Prompt
from referee.games.leftovers.bots import shopping, tactics
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import SENSIBLE, Plan, odds
from referee.games.leftovers.fighting import SPLASH, attack_on
from referee.games.leftovers.state import FRESH, Splash, State, Taint
from referee.games.leftovers.tables import LEAST_SPEND
from referee.games.leftovers.turns import END, actions_for

_MOST = {"attack": 4, "find": 2, "explore": 2, "shuffle": 1, "buy": 2, "very": 2}
_SPENDER = SENSIBLE._replace(thrift=0.0, nerve=1 / 2)


def shortlist(state: State, prompt: Prompt) -> list[Move]:
    step, seat = state.step, prompt.seats[0]
    if isinstance(step, Splash):
        return [SPLASH]
    outlook = Outlook(state, seat, SENSIBLE)
    if isinstance(step, Taint):
        food = state.foods[step.food]
        plans = [shopping.compulsory(outlook, food), *shopping.taints(outlook, food)]
        return list(dict.fromkeys(plan.move for plan in _best(plans)))[:4]
    if finish := shopping.finisher(outlook, gamble=False):
        return [finish.move]
    plans = tactics.action_plans(outlook) if state.actions else []
    plans = [plan for plan in plans if plan.score > 0 or not _is_hopeless(state, plan.move)]
    # A pass keeps every prospect, so the model would put off a risk for ever.
    urgent = [plan for plan in plans if plan.score > 0] if _has_idled(outlook) else []
    plans = urgent.copy() or plans
    if outlook.me.bank >= LEAST_SPEND:
        plans += shopping.improvements(Outlook(state, seat, _SPENDER))
    moves, room = [], dict(_MOST)
    if gamble := shopping.finisher(outlook, gamble=True):
        moves.append(gamble.move)
    for plan in _best(plans):
        kind = plan.move.kind
        if kind == "explore" and state.foods[int(plan.move.args[0])].owner == FRESH:
            kind = "find"
        if room[kind]:
            room[kind] -= 1
            moves.append(plan.move)
    return moves if urgent else [*moves, END]


def _is_hopeless(state: State, move: Move) -> bool:
    if move.kind != "attack":
        return False
    fight = attack_on(state, *(state.foods[food] for food in move.numbers(2)))
    dice = fight.offence, fight.defence, fight.halvings, fight.bonus, fight.fresh
    return not odds(*dice, state.rules.kept_sixes, 0)


def _has_idled(outlook: Outlook) -> bool:
    """Whether the turn is untouched, and ending it would rest nobody."""
    state, mine = outlook.view, outlook.reach.mine
    is_whole = state.actions >= actions_for(len(mine), state.rules.round_down)
    return is_whole and not any(food.tired for food in mine)


def _best(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=attrgetter("score"), reverse=True)


def obvious(state: State, prompt: Prompt) -> Move:
    """In looking ahead: splash, and give a conquest a bargain, or what reaches the target."""
    step = state.step
    if not isinstance(step, Taint):
        return SPLASH
    short = state.rules.target - state.players[step.seat].active
    qualities = state.rules.content.quality
    fights = state.foods[step.food].strength.offence.dice > 0

    def appeal(move: Move) -> tuple[float, ...]:
        quality = qualities[str(move.args[1])]
        return quality.cost >= short, -quality.cost, quality.offence if fights else quality.defence

    return max(prompt.moves, key=appeal)
