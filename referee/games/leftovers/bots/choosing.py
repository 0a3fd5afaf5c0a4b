"""The best plan for whatever the game is asking."""

from referee.games.leftovers.bots import shopping, tactics
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import Plan, Style
from referee.games.leftovers.fighting import SPLASH
from referee.games.leftovers.state import Splash, State, Taint
from referee.games.leftovers.tables import LEAST_SPEND
from referee.games.leftovers.turns import END


def best_plan(view: State, seat: int, style: Style) -> Plan | None:
    """None where this seat has nothing to decide in play."""
    step = view.step
    if isinstance(step, Splash) and step.seat == seat:
        return Plan(0, SPLASH)
    if isinstance(step, Taint) and step.seat == seat:
        return shopping.compulsory(Outlook(view, seat, style), view.foods[step.food])
    if step is not None or view.turn != seat or view.outcome is not None:
        return None
    end = Plan(0, END)
    if not view.actions and view.players[seat].bank < LEAST_SPEND:
        return end
    outlook = Outlook(view, seat, style)
    if finish := shopping.finisher(outlook, gamble=False):
        return finish
    if view.actions:
        plan = max((end, *tactics.action_plans(outlook)), key=_score)
        if plan is not end:
            return plan
    if outlook.me.bank < LEAST_SPEND:
        return end
    finish = shopping.finisher(outlook, gamble=True)
    return finish or max((end, *shopping.improvements(outlook)), key=_score)


def _score(plan: Plan) -> float:
    return plan.score
