"""Lunch Rush behind the interface that every game offers."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType

from referee.core.corrections import FIX, Correction, Standing
from referee.core.figures import Figures
from referee.core.game import Game
from referee.core.moves import Move, Outcome, Prompt
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.rulebook import GuidedGame, Rulebook
from referee.core.setup import HouseRule, Setting, Setup, Side
from referee.core.tabletop import Tabletop
from referee.games.lunch_rush import corrections, flow, on_the_table
from referee.games.lunch_rush.bots import BOTS
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.guide import guided_game
from referee.games.lunch_rush.habits import HABITS
from referee.games.lunch_rush.house_rules import DEALT_HANDS, RESTAURANTS, house_rules
from referee.games.lunch_rush.rulebook import rulebook
from referee.games.lunch_rush.rulebook.figures import figures
from referee.games.lunch_rush.state import Judged, State, put
from referee.text import Message, Text

# In the classic game nobody has a restaurant, so each seat has a colour and symbol of its own.
_SEATS = (
    ("#7b4bb3", "symbols/clubs"),
    ("#14808a", "symbols/spades"),
    ("#c2561a", "symbols/diamonds"),
    ("#a8253f", "symbols/hearts"),
    ("#2b62ad", "symbols/moon"),
    ("#2e7d3a", "symbols/star"),
)


class LunchRush(Game[State, LunchRushContent]):
    id = "lunch-rush"
    title = "Lunch Rush"
    tagline = Message("Bid for the customers, then serve just what they are hungry for.")
    picture = "common/lunch-rush"
    seats = range(2, len(_SEATS) + 1)
    content_type = LunchRushContent
    bots = BOTS
    habits = HABITS
    alone = MappingProxyType({"decks": RESTAURANTS})
    computers_need = DEALT_HANDS
    computers_need_why = Message(
        "A computer player cannot hold real cards, so the referee has to deal."
    )
    tabletops_need = MappingProxyType({Tabletop.SCREEN: DEALT_HANDS})
    score_unit = Message("points")
    length_unit = "customers served"
    last_one_left = Outcome(
        (), "last one open", Message("{winners} has the only restaurant still open."), ("LR16",)
    )
    called_early_rules = ("LR16",)
    rules_version = 4

    @property
    def rulebook(self) -> Rulebook:
        return rulebook()

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return house_rules()

    def start(self, setup: Setup[LunchRushContent]) -> State:
        return flow.start(setup)

    def prompt(self, state: State) -> Prompt | None:
        return flow.prompt(state)

    def play(self, state: State, move: Move) -> Judged:
        return flow.play(state, move)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def standings(self, state: State) -> tuple[Standing, ...]:
        standings = []
        for seat, side in enumerate(state.rules.sides):
            own = state.rules.content.restaurant.get(side)
            title, *look = (own.short, own.colour, own.symbol) if own else ("", *_SEATS[seat])
            name, score = state.names[seat], state.scores[seat]
            standings.append(Standing(name, title, score, look[0], look[1], seat in state.playing))
        return tuple(standings)

    def length(self, state: State) -> int:
        return state.served

    def scored(self, score: int) -> Text:
        return Message("{n:# point|# points}", n=score)

    def length_in_words(self, length: int) -> Text:
        return Message("{n:# customer|# customers} served", n=length)

    def lasted(self, state: State) -> Text:
        """The Scorekeeper may not have heard of those who walked out."""
        if state.rules.full and len(state.visits) > state.served:
            return Message(
                "{n:# customer|# customers}, {served} served",
                n=len(state.visits),
                served=state.served,
            )
        return super().lasted(state)

    def laps(self, state: State) -> int | None:
        """Everyone has a turn at each customer."""
        return len(state.visits) if state.rules.full else None

    def with_name(self, state: State, seat: int, name: str) -> State:
        return state._replace(names=put(state.names, seat, name))

    def with_outcome(self, state: State, outcome: Outcome) -> State:
        return state._replace(outcome=outcome, owed=())

    def without_player(self, state: State, seat: int) -> Judged:
        return corrections.without_player(state, seat)

    def play_on(self, before: State, state: State, seat: int) -> Judged:
        return corrections.play_on(state, seat)

    def own_corrections(self, state: State) -> Iterable[Correction]:
        return corrections.offered(state)

    def correct(self, state: State, move: Move) -> Judged:
        return corrections.correct(state, move)

    def sides(self, content: LunchRushContent) -> tuple[Side, ...]:
        return tuple(
            Side(row.id, row.name, row.blurb, row.colour, row.mascot, row.symbol)
            for row in content.restaurants
        )

    def figures(self, content: LunchRushContent) -> Figures:
        return figures(self, content)

    def guided_game(self) -> GuidedGame:
        return guided_game()

    def position(self, state: State) -> object:
        return state.roller, state.customer.hunger, state.customer.holder, state.left, state.held

    def pieces(self, view: State) -> Iterable[Piece]:
        return on_the_table.pieces(view)

    def orders(self, view: State, shifts: Sequence[Shift]) -> Iterable[Text]:
        return on_the_table.orders(view, shifts)

    def whereabouts(self, view: State) -> Iterable[Whereabouts]:
        return on_the_table.whereabouts(view)

    def view(self, state: State, seat: int | None) -> State:
        if not state.hands:
            return state
        hidden = (state.rules.no_cards,) * len(state.hands)
        hands = hidden if seat is None else put(hidden, seat, state.hands[seat])
        return state._replace(hands=hands, stock=())

    def has_secrets(self, setup: Setup[LunchRushContent]) -> bool:
        return bool(setup.house_rules["dealt"])

    def reveals(self, before: State, after: State) -> bool:
        """A card dealt leaves the stock, and one played face up is no longer unseen."""
        return before.rules.dealt and (before.stock, before.unseen) != (after.stock, after.unseen)

    def movers(self, state: State, move: Move) -> tuple[int, ...]:
        asked = flow.prompt(state)
        if asked is None or move.kind.startswith(FIX):
            return super().movers(state, move)
        return flow.movers(state, move, asked)

    def same_question(self, state: State, before: Prompt, after: Prompt) -> bool:
        """To the Scorekeeper a hunger is a hunger, whoever turns out to have served."""
        return before.kind == after.kind and (before.seats == after.seats or not state.rules.full)

    def picks_sides(self, house_rules: Mapping[str, Setting]) -> bool:
        return house_rules.get("decks") == RESTAURANTS
