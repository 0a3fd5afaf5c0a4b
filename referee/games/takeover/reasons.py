"""What a computer player says of its move."""

from referee.core.moves import Move
from referee.games.takeover.regions import REGION_OF, to_lead
from referee.games.takeover.state import State


def reason(view: State, seat: int, move: Move) -> str:
    match move:
        case ("rival", (int(other),)) if view.goes_by_count:
            rival = view.owners[other]
            return f"{rival.name} will not miss one of {rival.restaurants}." * bool(rival.states)
        case ("rival", (int(other),)):
            rivals = [o.short_by for at, o in enumerate(view.owners) if at != seat and o.playing]
            rival = view.owners[other]
            if rival.short_by == min(rivals):
                return f"{rival.name} is too close to winning."
            return f"{rival.name} looks an easier mark."
        case ("plant-instead", _):
            return "Better to build than to steal."
        case ("plant" | "take", (str(code),)) if view.rules.executive:
            region = REGION_OF[code]
            short = to_lead([owner.states for owner in view.owners], seat, region)
            if short < 1:
                return f"That shores up my lead in the {region.name}."
            return f"{'That wins me' if short == 1 else 'I am after'} the {region.name}."
        case ("lose", _):
            return "I can spare that one."
        case ("move", _) if view.prompt and len(view.prompt.moves) > 1:
            return "I prefer that square."
    return ""
