"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.core.odds import percent
from referee.core.words import count
from referee.games.takeover.contests import rivals
from referee.games.takeover.layout import square_label
from referee.games.takeover.moving import landing, plants_at, wins
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.regions import REGION, REGION_OF, to_lead
from referee.games.takeover.state import State
from referee.games.takeover.states import STATES

_VERBS = {"plant": "Plant in", "take": "Take", "lose": "Give up"}


def describe(view: State, seat: int, move: Move) -> str:
    match move:
        case ("move", (int(steps), *where)):
            square = square_label(view.content.squares[landing(view, seat, steps)])
            plants = "".join(f", and plant in the {REGION[str(each)].name}" for each in where)
            return f"Move {steps} to {square}{plants}"
        case ("plant-all", (str(region),)):
            return f"Plant in the {REGION[region].name}"
        case ("lose", (int(square),)):
            return f"Give up {view.content.squares[square - 1].name}"
        case ("plant" | "take" | "lose", (str(code),)):
            region = f" ({REGION_OF[code].name})" * view.rules.executive
            return f"{_VERBS[move.kind]} {STATES[code].name}{region}"
        case ("rival", (int(other),)):
            verb = "Take one from" if view.step.kind == "plant-or-steal" else "Pick on"
            return f"{verb} {view.owners[other].name}"
    return f"Plant {view.step.amount}"


def effect(view: State, seat: int, move: Move) -> str:
    match move:
        case ("move", (int(steps), *_)):
            return _landing(view, seat, steps)
        case ("plant" | "take", (str(code),)) if view.rules.executive:
            region = REGION_OF[code]
            short = to_lead([owner.states for owner in view.owners], seat, region)
            if short < 1:
                return "It makes your lead there safer."
            more = "It gives you the lead there" if short == 1 else f"{short} there would lead it"
            return f"{more}: “{region.benefit}”"
        case ("rival", (int(other),)):
            rival = view.owners[other]
            return f"{rival.name} has {count(rival.restaurants, 'restaurant')}."
    return ""


def _landing(view: State, seat: int, steps: int) -> str:
    me, at = view.owners[seat], landing(view, seat, steps)
    if wins(view, seat, steps):
        return "That is home, and the game."
    if met := rivals(view.owners, seat, "battle", at):
        rival = view.owners[met[0]]
        odds = percent(attacker_chance((), Edge.of(view.leaders, seat, met[0])))
        return (
            f"{rival.name} is there" + f", and you win {odds} of battles" * bool(rival.states) + "."
        )
    if me.immune:
        return ""
    if amount := plants_at(view, seat, at):
        return f"It plants {min(amount, me.short_by)}."
    kind = view.content.squares[at].kind
    if kind == "europe" and at not in me.corners:
        return "A corner counts towards the win, and can save the run home."
    return "You draw a card there." if kind == "takeout" else ""
