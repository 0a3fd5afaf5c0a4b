"""A move in a player's words, and what it does."""

from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.takeover.contests import rivals
from referee.games.takeover.layout import square_label
from referee.games.takeover.moving import landing, plants_at, wins
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.regions import REGION, REGION_OF, to_lead
from referee.games.takeover.state import State
from referee.games.takeover.states import STATES
from referee.text import Message, Text, term

_AT_A_PLACE = {
    "plant": Message("Plant in {place}"),
    "take": Message("Take {place}"),
    "lose": Message("Give up {place}"),
}


def describe(view: State, seat: int, move: Move) -> Message:
    match move:
        case ("move", (int(steps), *where)):
            square = square_label(view.content.squares[landing(view, seat, steps)])
            if not where:
                return Message("Move {steps} to {square}", steps=steps, square=square)
            region = REGION[str(where[0])].name
            return Message(
                "Move {steps} to {square}, and plant in the {region}",
                steps=steps,
                square=square,
                region=region,
            )
        case ("plant-all", (str(whole),)):
            return Message("Plant in the {region}", region=REGION[whole].name)
        case ("lose", (int(number),)):
            return _AT_A_PLACE["lose"].having(place=term(view.content.squares[number - 1].name))
        case ("plant" | "take" | "lose", (str(code),)):
            place = STATES[code].name
            if view.rules.executive:
                place = Message("{state} ({region})", state=place, region=REGION_OF[code].name)
            return _AT_A_PLACE[move.kind].having(place=place)
        case ("rival", (int(other),)) if view.step.kind == "plant-or-steal":
            return Message("Take one from {rival}", rival=view.owners[other].name)
        case ("rival", (int(other),)):
            return Message("Pick on {rival}", rival=view.owners[other].name)
    return Message("Plant {n}", n=view.step.amount)


def effect(view: State, seat: int, move: Move) -> Text:
    match move:
        case ("move", (int(steps), *_)):
            return _landing(view, seat, steps)
        case ("plant" | "take", (str(code),)) if view.rules.executive:
            region = REGION_OF[code]
            short = to_lead([owner.states for owner in view.owners], seat, region)
            if short < 1:
                return Message("It makes your lead there safer.")
            if short == 1:
                return Message("It gives you the lead there: “{benefit}”", benefit=region.benefit)
            return Message(
                "{short} there would lead it: “{benefit}”", short=short, benefit=region.benefit
            )
        case ("rival", (int(other),)):
            rival = view.owners[other]
            return Message(
                "{rival} has {n:# restaurant|# restaurants}.", rival=rival.name, n=rival.restaurants
            )
    return ""


def _landing(view: State, seat: int, steps: int) -> Text:
    me, at = view.owners[seat], landing(view, seat, steps)
    if wins(view, seat, steps):
        return Message("That is home, and the game.")
    if met := rivals(view.owners, seat, "battle", at):
        rival = view.owners[met[0]]
        odds = percent(attacker_chance((), Edge.of(view.leaders, seat, met[0])))
        if rival.states:
            return Message(
                "{rival} is there, and you win {odds} of battles.", rival=rival.name, odds=odds
            )
        return Message("{rival} is there.", rival=rival.name)
    if me.immune:
        return ""
    if amount := plants_at(view, seat, at):
        return Message("It plants {n}.", n=min(amount, me.short_by))
    kind = view.content.squares[at].kind
    if kind == "europe" and at not in me.corners:
        return Message("A corner counts towards the win, and can save the run home.")
    return Message("You draw a card there.") if kind == "takeout" else ""
