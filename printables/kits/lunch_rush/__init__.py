"""The Lunch Rush kit: a deck for each restaurant, the classic deck, and what goes beside them."""

from collections.abc import Iterator

from art.palette import BLUE
from printables.cards.deck import Card
from printables.company import company
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.kit import Component, Job, Kit
from printables.kits.lunch_rush.decks import decks, row_card
from printables.kits.lunch_rush.in_play import in_play
from printables.kits.lunch_rush.reference import reference_cards
from printables.kits.lunch_rush.score_pad import score_pad
from printables.kits.lunch_rush.table import draw_table
from referee.games.lunch_rush import GAME
from referee.games.lunch_rush.content import LunchRushContent


class LunchRushKit(Kit[LunchRushContent]):
    game = GAME
    colour = BLUE

    def components(self, job: Job[LunchRushContent]) -> Iterator[Component]:
        who = company(self.game, job.content, job.options)
        yield from (in_play(deck, who) for deck in decks(job.content))
        yield reference_cards(who)
        yield score_pad(job.options, job.view, who)

    def draw_setup(self, pen: Pen, box: Box, content: LunchRushContent) -> None:
        draw_table(pen, box, content)

    def proof(self, content: LunchRushContent, table: str, row: int) -> Card:
        return row_card(content, table, row)


KIT = LunchRushKit()
