"""Results on paper, as a list."""

import htpy as h
from htpy import Node

from referee.dashboard.pages.league import words
from referee.dashboard.pages.league.choices import GAMES
from referee.dashboard.pages.saved_games import score_chip
from referee.dashboard.parts.parts import button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import act, go
from referee.store.paper import PaperResult
from referee.text import Message, _, called
from referee.text.figures import ordinal

RECORD = button(Message("Record a result"), go("record"))


def paper_result(result: PaperResult, line: int) -> Node:
    players = sorted(result.players, key=lambda player: player.place)
    chips = [
        score_chip(f"{ordinal(p.place)} {called(p.name)}", p.score, p.place == 1) for p in players
    ]
    facts = f"{GAMES.get(result.game, result.game)} · {words.day(result.finished)}"
    return h.li(".card")[
        picture("common/pencil"),
        h.div[h.div(".scores")[chips], h.p(".soft")[facts]],
        row(
            button(_("Correct", "a result"), go("record", id=result.id)),
            button(_("Delete"), act("delete", result.id, line), "danger"),
        ),
    ]
