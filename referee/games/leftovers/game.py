"""Marauding Leftovers behind the interface that every game shares."""

from collections.abc import Iterable, Mapping, Sequence

from referee.core.corrections import Correction, Standing
from referee.core.events import Event
from referee.core.figures import Figures
from referee.core.game import Game
from referee.core.moves import Move, Outcome
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.rulebook import GuidedGame, Rulebook
from referee.core.setup import HouseRule, Setting, Setup, Side
from referee.games.leftovers import (
    changes,
    corrections,
    flow,
    fridge,
    on_the_table,
    stalemate,
    views,
    winning,
)
from referee.games.leftovers.bots import BOTS
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.guide import guided_game
from referee.games.leftovers.habits import HABITS
from referee.games.leftovers.house_rules import SECRET, house_rules
from referee.games.leftovers.rulebook import rulebook
from referee.games.leftovers.rulebook.figures import figures
from referee.games.leftovers.state import Judged, State
from referee.text import Message, Text, term

OWNERS = (
    ("#2e7d3a", "symbols/spore"),
    ("#7b4bb3", "symbols/fly"),
    ("#2b62ad", "symbols/drip"),
    ("#c2561a", "symbols/bone"),
)
"""Each seat's colour and symbol."""


class Leftovers(Game[State, LeftoversContent]):
    id = "leftovers"
    title = "Marauding Leftovers"
    tagline = Message("Armies of spoiled food fight for the fridge.")
    picture = "leftovers/fridge"
    seats = range(2, 5)
    content_type = LeftoversContent
    bots = BOTS
    habits = HABITS
    score_unit = Message("active points")
    length_unit = "rounds"
    last_one_left = winning.LAST_ARMY
    called_early_rules = ("ML30",)
    asides = (corrections.FOOD_NAME,)
    rules_version = 3

    @property
    def rulebook(self) -> Rulebook:
        return rulebook()

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return house_rules()

    def start(self, setup: Setup[LeftoversContent]) -> State:
        return flow.start(setup)

    # Bound directly, since a simulation calls these two for every move.
    prompt = staticmethod(flow.prompt)
    play = staticmethod(flow.play)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def standings(self, state: State) -> tuple[Standing, ...]:
        armies = state.rules.content.army
        hidden = state.rules.secret and state.outcome is None
        return tuple(
            Standing(
                player.name,
                armies[player.side].name if player.side and not hidden else "",
                player.active,
                *OWNERS[seat],
                playing=not player.out,
            )
            for seat, player in enumerate(state.players)
        )

    def length(self, state: State) -> int:
        return state.round

    def scored(self, score: int) -> Text:
        return Message("{n:# active point|# active points}", n=score)

    def laps(self, state: State) -> int:
        return max(0, state.round - 1)

    def with_name(self, state: State, seat: int, name: str) -> State:
        return fridge.with_player(state, seat, name=name)

    def with_outcome(self, state: State, outcome: Outcome) -> State:
        return state._replace(outcome=outcome)

    def without_player(self, state: State, seat: int) -> Judged:
        return corrections.without_player(state, seat)

    def play_on(self, before: State, state: State, seat: int) -> Judged:
        return corrections.play_on(before, state)

    def staying(self, state: State) -> list[int]:
        """A player who is out has not left: a correction may give them a food."""
        return [seat for seat, player in enumerate(state.players) if not player.left]

    def own_corrections(self, state: State) -> Iterable[Correction]:
        return corrections.offered(state)

    def correct(self, state: State, move: Move) -> Judged:
        return corrections.correct(state, move)

    def sides(self, content: LeftoversContent) -> tuple[Side, ...]:
        return tuple(
            Side(a.id, str(term(a.name)), str(term(a.blurb)), a.colour, a.picture, "symbols/spore")
            for a in content.armies
        )

    def figures(self, content: LeftoversContent) -> Figures:
        return figures(self, content)

    def guided_game(self) -> GuidedGame:
        return guided_game()

    def position(self, state: State) -> object:
        foods = [(f.owner, f.place, f.number, f.tired) for f in state.foods]
        return state.actions, [player.bank for player in state.players], foods

    def changes(self, before: State, after: State, move: Move) -> tuple[Event, ...]:
        return changes.between(before, after, move)

    def pieces(self, view: State) -> Iterable[Piece]:
        return on_the_table.pieces(view)

    def orders(self, view: State, shifts: Sequence[Shift]) -> Iterable[Text]:
        return on_the_table.orders(view, shifts)

    def spell(self, state: State) -> str:
        return on_the_table.spell(state)

    def whereabouts(self, view: State) -> Iterable[Whereabouts]:
        return on_the_table.whereabouts(view)

    def stalemate(self, state: State) -> Text:
        return Message("No fight can be won any more.") if stalemate.is_frozen(state) else ""

    def view(self, state: State, seat: int | None) -> State:
        return views.view(state, seat)

    def has_secrets(self, setup: Setup[LeftoversContent]) -> bool:
        return bool(setup.house_rules[SECRET])

    def reveals(self, before: State, after: State) -> bool:
        return views.reveals(before, after)

    def movers(self, state: State, move: Move) -> tuple[int, ...]:
        seats, first = super().movers(state, move), move.args[:1]
        if move.kind in ("preset", "army"):
            return tuple(seat for seat in seats if (seat,) == first)
        if move.kind == corrections.FOOD_NAME:
            # Its owner names a food; a fresh one is named by its explorer.
            owners = [food.owner for food in state.foods if (food.id,) == first]
            explorer = state.find[0] if state.find and state.find[1:] == first else state.turn
            return tuple(owner if owner >= 0 else explorer for owner in owners)
        return seats

    def picks_sides(self, house_rules: Mapping[str, Setting]) -> bool:
        return False
