"""The Marauding Leftovers kit: a fridge, food cards for its slots, and sheets for the pencil."""

from collections.abc import Iterator
from dataclasses import replace

from printables.boards.board import Board
from printables.drawing.geometry import Box
from printables.drawing.pen import Pen
from printables.kit import Component, Job, Kit
from printables.kits.leftovers.board import fridge_board
from printables.kits.leftovers.card_guide import card_guide
from printables.kits.leftovers.inventory import inventory
from printables.kits.leftovers.look import COLOUR
from printables.kits.leftovers.presets import preset_armies
from printables.kits.leftovers.reference import reference
from printables.kits.leftovers.set_up import draw_set_up
from printables.kits.leftovers.tokens import tokens
from printables.kits.leftovers.tonight import Tonight
from printables.kits.leftovers.worksheet import worksheet
from printables.options import Options
from printables.parts import Part
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.rules import Rules


class LeftoversKit(Kit[LeftoversContent]):
    game = GAME
    colour = COLOUR

    def components(self, job: Job[LeftoversContent]) -> Iterator[Component]:
        tonight = Tonight.of(job)
        content, options = tonight.rules.content, job.options
        # A first game's sheet says all that these two do, and they tell of splash and VERY.
        is_full = not tonight.rules.first_game
        yield replace(reference(tonight.rules, options), usual=is_full)
        yield card_guide(tonight, options)
        yield replace(preset_armies(content, tonight.armies, options), usual=is_full)
        yield worksheet(content, options, usual=tonight.anyone)
        yield inventory(tonight, job.view, options)
        yield fridge_board(tonight)
        yield tokens(tonight, options)

    def draw_setup(self, pen: Pen, box: Box, content: LeftoversContent) -> None:
        draw_set_up(pen, box, content)

    def proof(self, content: LeftoversContent, table: str, row: int) -> Board | Part:
        if table == "armies":
            return preset_armies(content, [content.armies[row]], Options())
        if table == "recruits":
            army = content.army[content.recruits[row].army]
            return preset_armies(content, [army], Options())
        return reference(Rules(content), Options())


KIT = LeftoversKit()
