"""Fast Food Takeover, behind the interface that every game offers."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType

from referee.core.corrections import Correction, Standing
from referee.core.figures import Figures
from referee.core.game import Game
from referee.core.moves import Move, Outcome, Prompt
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.rulebook import GuidedGame, Rulebook
from referee.core.setup import HouseRule, Setup, Side
from referee.core.tabletop import Tabletop
from referee.games.takeover import corrections, flow, on_the_table
from referee.games.takeover.bots import BOTS
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.guide import guided_game
from referee.games.takeover.habits import HABITS
from referee.games.takeover.house_rules import EVERY_PAWN, SCOREKEEPER, house_rules
from referee.games.takeover.rematch import renamings
from referee.games.takeover.rulebook import rulebook
from referee.games.takeover.rulebook.figures import figures
from referee.games.takeover.seating import most_distinct_first
from referee.games.takeover.state import Judged, State
from referee.games.takeover.winning import restaurants, standings
from referee.text import Message, Text, term


class Takeover(Game[State, TakeoverContent]):
    id = "takeover"
    title = "Fast Food Takeover"
    tagline = Message("Plant your chain across the United States, with Europe as a short cut.")
    picture = "board/cover"
    seats = range(2, 6)
    content_type = TakeoverContent
    bots = BOTS
    habits = HABITS
    alone = MappingProxyType({"executive": True})
    computers_need = EVERY_PAWN
    computers_need_why = Message(
        "A computer player has to see the board, so the Full referee follows it."
    )
    tabletops_need = MappingProxyType(dict.fromkeys((Tabletop.SCREEN, Tabletop.DICE), EVERY_PAWN))
    tabletops_suit = MappingProxyType({Tabletop.KIT: {"level": SCOREKEEPER, "states": "players"}})
    score_unit = Message("restaurants")
    length_unit = "rounds"
    rules_version = 3
    last_one_left = Outcome(
        (), "last chain left", Message("{winners} runs the only chain left, and wins.")
    )

    @property
    def rulebook(self) -> Rulebook:
        return rulebook()

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return house_rules()

    def start(self, setup: Setup[TakeoverContent]) -> State:
        return flow.start(setup)

    def prompt(self, state: State) -> Prompt | None:
        return state.prompt

    play = staticmethod(flow.play)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def standings(self, state: State) -> tuple[Standing, ...]:
        return standings(state.content, state.owners)

    def length(self, state: State) -> int:
        return state.round

    def scored(self, score: int) -> Text:
        return restaurants(score)

    def laps(self, state: State) -> int | None:
        return max(0, state.round - 1) if state.rules.full else None

    def with_name(self, state: State, seat: int, name: str) -> State:
        return corrections.with_name(state, seat, name)

    def with_outcome(self, state: State, outcome: Outcome) -> State:
        return state._replace(outcome=outcome, prompt=None, agenda=())

    def without_player(self, state: State, seat: int) -> Judged:
        return corrections.without_player(state, seat)

    def play_on(self, before: State, state: State, seat: int) -> Judged:
        return corrections.play_on(state, seat)

    def own_corrections(self, state: State) -> Iterable[Correction]:
        return corrections.offered(state)

    def correct(self, state: State, move: Move) -> Judged:
        return corrections.correct(state, move)

    def pieces(self, view: State) -> Iterable[Piece]:
        return on_the_table.pieces(view)

    def orders(self, view: State, shifts: Sequence[Shift]) -> Iterable[Text]:
        return on_the_table.orders(view, shifts)

    def whereabouts(self, view: State) -> Iterable[Whereabouts]:
        return on_the_table.whereabouts(view)

    def movers(self, state: State, move: Move) -> tuple[int, ...]:
        """News for the Scorekeeper is the named seat's to give. A new round is the table's."""
        seats = super().movers(state, move)
        is_news = state.prompt is not None and state.prompt.kind == "news"
        return tuple(seat for seat in seats if (seat,) == move.args[:1]) if is_news else seats

    def for_rematch(self, state: State, seats: Sequence[int]) -> tuple[Move, ...]:
        return tuple(renamings(state, seats))

    def sides(self, content: TakeoverContent) -> tuple[Side, ...]:
        return tuple(
            Side(c.id, c.name, str(term(c.slogan)), c.colour, c.mascot, c.emblem)
            for c in content.chains
        )

    def sides_to_deal(self, content: TakeoverContent) -> tuple[Side, ...]:
        sides = {side.id: side for side in self.sides(content)}
        return tuple(sides[chain.id] for chain in most_distinct_first(content.chains))

    def figures(self, content: TakeoverContent) -> Figures:
        return figures(self, content)

    def guided_game(self) -> GuidedGame:
        return guided_game()

    def position(self, state: State) -> object:
        return [(o.at, sorted(o.states), sorted(o.corners), sorted(o.cards)) for o in state.owners]
