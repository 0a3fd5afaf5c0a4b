"""What to tap for each question, and the odds before a fight."""

from collections.abc import Callable
from fractions import Fraction

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.moves import Move
from referee.core.odds import percent
from referee.dashboard.games.takeover.landings import choices, described, in_reach, next_six
from referee.dashboard.games.takeover.pieces import TakeoverScene, chain_of, emblem, odds_bar
from referee.dashboard.games.takeover.places import places
from referee.dashboard.games.takeover.players import goal
from referee.dashboard.parts.parts import button, colours, die_face
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import play
from referee.games.takeover.contests import WALKOVER_ROLL
from referee.games.takeover.odds import Edge, attacker_chance
from referee.games.takeover.scorekeeper import EDGES, NEXT_ROUND
from referee.games.takeover.state import State, StepKind
from referee.games.takeover.takeout import PLANT_INSTEAD
from referee.games.takeover.winning import restaurants
from referee.text import Message, _, term

_WALKOVER = Fraction(sum(face >= WALKOVER_ROLL for face in FACES), len(FACES))
_TITLES = {
    "battle": Message("Battle for {stake}"),
    "cook-off": Message("Cook off for {stake}"),
    "europe": Message("Contest for {stake}"),
}


def controls(scene: TakeoverScene) -> Node:
    return _CONTROLS[scene.state.step.kind](scene) if scene.prompt else None


def under_way(scene: TakeoverScene) -> Node:
    """The dice so far and the odds, for those who are not being asked."""
    if scene.prompt and scene.state.step.kind in ("first", "roll", "move", "contest", "walkover"):
        return controls(scene)
    return None


def _first(scene: TakeoverScene) -> Node:
    state, step = scene.state, scene.state.step
    return h.div(".brief.openers")[
        [_roller(state, seat, step.dice[n : n + 1], 1) for n, seat in enumerate(step.rollers)]
    ]


def _roller(state: State, seat: int, dice: tuple[int, ...], slots: int, edge: str = "") -> Node:
    """A player and their dice, with a gap for each that is still to come."""
    due = state.prompt is not None and seat in state.prompt.seats
    gaps = [h.span(class_=["gap", {"due": due and not n}])["?"] for n in range(slots - len(dice))]
    return h.div(".roller")[
        h.div[emblem(state, seat), h.span(".clip")[state.owners[seat].name]],
        h.div[[die_face(face) for face in dice], gaps, edge and h.small[edge]],
    ]


def _roll(scene: TakeoverScene) -> Node:
    state = scene.state
    if state.step.dice:
        return _first_die(state)
    owner, chain = state.owners[state.mover], chain_of(state, state.mover)
    kept = [term(state.content.card[number].title) for number in owner.cards]
    return h.div(".brief.mover", style=colours(chain.colour))[
        picture(chain.mascot, state.content),
        h.div[
            h.b(".clip")[owner.chain_name],
            h.span[goal(state, state.mover)],
            h.small[_("Keeps {cards}", cards=kept)] if kept else None,
        ],
        next_six(state),
    ]


def _first_die(state: State) -> Node:
    found = [described(state, steps, at) for steps, at in in_reach(state).items()]
    return h.div(".brief.one-die")[h.div(".landing")[h.div[found]]]


def _contest(scene: TakeoverScene) -> Node:
    state, step = scene.state, scene.state.step
    assert step.rival is not None
    attacker = state.owners[step.seat]
    if step.cause == "europe":
        stake = term(state.content.squares[attacker.at].name)
    else:
        stake = restaurants(step.amount)
    title = str(_TITLES.get(step.cause, _TITLES["europe"]).having(stake=stake))
    edge = Edge.of(state.leaders, step.seat, step.rival)
    return h.div(".brief")[
        h.div(".contest", role="group", aria_label=title)[
            _roller(state, step.seat, step.dice[:1], 1, f"+{edge.bonus}" if edge.bonus else ""),
            _roller(state, step.rival, step.dice[1:], 2, _("wins ties") * edge.holds_ties),
            h.small(aria_hidden="true")[title],
        ],
        odds_bar(attacker.name, attacker_chance(step.dice, edge)),
    ]


def _walkover(scene: TakeoverScene) -> Node:
    name = scene.state.owners[scene.state.step.seat].name
    return h.div(".brief")[odds_bar(name, _WALKOVER, _("plants", "between a name and its odds"))]


def _draw(scene: TakeoverScene) -> Node:
    if not scene.moves:
        return None
    # Every number keeps its place, whether or not it is still in the pile.
    pile = {move.args[0]: move for move in scene.moves}
    return h.div(".card-pad", role="group", aria_label=_("The card’s number"))[
        [
            button(
                number,
                play(pile[number]) if number in pile else None,
                name=_("Card {number}", number=number),
            )
            for number in scene.content.card
        ]
    ]


def _rivals(scene: TakeoverScene) -> Node:
    return h.div(".options")[[_option(scene.state, move) for move in scene.moves]]


def _option(state: State, move: Move) -> Node:
    if move == PLANT_INSTEAD:
        label = _("Plant {n}", n=state.step.amount)
        return button([picture("board/plant"), label], play(move), "primary")
    seat = int(move.args[0])
    rival = state.owners[seat]
    facts = [
        _("US {n}", n=len(rival.states))
        if rival.states
        else _("None: plant on {least}+", least=WALKOVER_ROLL)
    ]
    if rival.states and state.step.cause in ("battle", "cook-off"):
        odds = attacker_chance((), Edge.of(state.leaders, state.step.seat, seat))
        facts.append(_("you win {odds}", odds=percent(odds)))
    cards = (state.content.card[number] for number in rival.cards)
    facts += [
        _("has {card}", card=term(card.title)) for card in cards if card.effect == "cancel-takeover"
    ]
    label = (
        _("Take from {rival}", rival=rival.name)
        if state.step.kind == "plant-or-steal"
        else rival.name
    )
    words = h.span[h.span(".clip")[label], h.small[", ".join(facts)]]
    return button([emblem(state, seat), words], play(move))


def _news(scene: TakeoverScene) -> Node:
    state = scene.state
    is_last = state.round == state.rules.round_limit
    return [
        NEXT_ROUND in scene.moves
        and button(
            _("End the game") if is_last else _("Next round"), play(NEXT_ROUND), "primary roll"
        ),
        h.p(".soft")[_("Won a fight? Tap whom you took from. “More” has dice, cards and ruin.")],
    ]


def _edge(scene: TakeoverScene) -> Node:
    step = scene.state.step
    assert step.rival is not None
    attacker, defender = (scene.state.owners[seat].name for seat in (step.seat, step.rival))
    leads = (
        _("{name} leads the Northeast", name=defender),
        _("{name} leads the Southwest", name=attacker),
    )
    labels = zip((_("No"), *leads, _("Both", "regions")), EDGES, strict=True)
    return h.div(".edges")[[button(text, play(move)) for text, move in labels if scene.moves]]


_CONTROLS: dict[StepKind, Callable[[TakeoverScene], Node]] = {
    "first": _first,
    "roll": _roll,
    "move": choices,
    "contest": _contest,
    "walkover": _walkover,
    "draw": _draw,
    "rival": _rivals,
    "plant-or-steal": _rivals,
    "plant": places,
    "lose": places,
    "take": places,
    "news": _news,
    "edge": _edge,
}
