"""The Fast Food Takeover kit: the board, the Order Takeout deck, pawns and tokens."""

from collections.abc import Iterator

from art.palette import CRIMSON
from printables.boards.board import Board
from printables.cards.deck import Card
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.kit import Component, Job, Kit
from printables.kits.takeover.board import takeover_board
from printables.kits.takeover.deck import takeout_card, takeout_deck
from printables.kits.takeover.game_sheet import game_sheet
from printables.kits.takeover.pieces import pieces_part
from printables.kits.takeover.reference import reference_cards
from printables.kits.takeover.table import draw_table
from printables.kits.takeover.tonight import Tonight
from referee.games.takeover import GAME
from referee.games.takeover.content import TakeoverContent


class TakeoverKit(Kit[TakeoverContent]):
    game = GAME
    colour = CRIMSON

    def components(self, job: Job[TakeoverContent]) -> Iterator[Component]:
        tonight = Tonight.of(job)
        yield game_sheet(tonight, job.view, job.options)
        yield takeover_board(job.content)
        yield pieces_part(tonight.chains, job.options)
        yield takeout_deck(job.content)
        yield reference_cards(tonight)

    def draw_setup(self, pen: Pen, box: Box, content: TakeoverContent) -> None:
        draw_table(pen, box, content, self.colour)

    def proof(self, content: TakeoverContent, table: str, row: int) -> Card | Board:
        return takeout_card(content.cards[row]) if table == "cards" else takeover_board(content)


KIT = TakeoverKit()
