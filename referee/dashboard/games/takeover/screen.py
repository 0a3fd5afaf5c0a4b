"""Joins the parts of the screen."""

from collections.abc import Iterable, Mapping, Sequence

from htpy import Node

from referee.core.events import Event
from referee.core.setup import Setting
from referee.core.tabletop import Tabletop
from referee.dashboard.games.takeover import board, calculator, controls, ledger, moments, players
from referee.dashboard.games.takeover.pieces import TakeoverScene
from referee.dashboard.parts.screen import Pick, Screen
from referee.dashboard.parts.suggestions import suggest_button
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.state import State
from referee.text import Message

_ROUNDS = {2: 28, 3: 26, 4: 25, 5: 24}
_EXECUTIVE_ROUNDS = {2: 14, 3: 14, 4: 13, 5: 13}
_LONGER = Message("These house rules make for a longer game. A round limit keeps it in check.")
_WORK = {
    Tabletop.SCREEN: Message(
        "One tap takes your turn. The referee rolls, draws and moves the pawns."
    ),
    Tabletop.DICE: Message("You roll. The screen is the board, and draws the cards."),
    Tabletop.KIT: Message(
        "You move the pieces. The referee counts, settles fights and calls the win."
    ),
}


class TakeoverScreen(Screen[State, TakeoverContent]):
    work = _WORK

    def board(self, scene: TakeoverScene) -> Node:
        return board.board(scene) if scene.state.rules.full else ledger.ledger(scene)

    def controls(self, scene: TakeoverScene) -> Node:
        return [controls.controls(scene), suggest_button(scene)]

    def under_way(self, scene: TakeoverScene) -> Node:
        return controls.under_way(scene)

    def moments(self, scene: TakeoverScene, events: Sequence[Event]) -> Iterable[Node]:
        return moments.moments(scene.state, events)

    def player(self, scene: TakeoverScene, seat: int) -> Node:
        return players.summary(scene.state, seat)

    def calculator(self, content: TakeoverContent, pick: Pick) -> Node:
        return calculator.calculator(pick)

    def usual_length(self, players: int, house_rules: Mapping[str, Setting]) -> int | None:
        usual = (_EXECUTIVE_ROUNDS if house_rules.get("executive") else _ROUNDS)[players]
        return min(usual, int(house_rules.get("round-limit") or usual))

    def advice(self, players: int, house_rules: Mapping[str, Setting]) -> str:
        if house_rules.get("exact-home") or house_rules.get("risky-battles"):
            return "" if house_rules.get("round-limit") else str(_LONGER)
        return ""
