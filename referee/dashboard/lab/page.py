"""Choose a game and house rules, and watch bots play it many times."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.dashboard.frame.parts import button, choices, page_header, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.settings import edition_choice, house_rules
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Frame, Page, Visit
from referee.dashboard.lab.choices import SIZES, Choices
from referee.dashboard.lab.results import results
from referee.games import all_games, get_game
from referee.lab.background import Run
from referee.play.room import Device, Room


def choices_of(room: Room, device: Device, game_id: str) -> Choices:
    return room.kept(device, f"lab {game_id}", lambda: Choices(get_game(game_id)))


def _take(visit: Visit, tap: Tap) -> None:
    game, room, edition = visit.game, visit.room, visit.params.get("edition", "")
    chosen = choices_of(room, visit.device, game.id)
    chosen.update(tap)
    if tap.action == "edition":
        visit.go("lab", game=game.id, edition=tap.text())
    if chosen.run and tap.action in ("run", "stop"):
        chosen.run.stop()
    if tap.action == "run":
        # An edition is measured beside the built-in one, on the same seeds.
        contents = [room.library.content(game.id, name) for name in dict.fromkeys((edition, ""))]
        experiments = [chosen.experiment(each) for each in contents]
        chosen.run = Run(experiments, partial(room.changes.tell, f"lab-{visit.device.id}"))


def _frame(visit: Visit) -> Frame:
    game, library, edition = visit.game, visit.room.library, visit.params.get("edition", "")
    content, chosen = (
        library.content(game.id, edition),
        choices_of(visit.room, visit.device, game.id),
    )
    is_over = chosen.run is not None and chosen.run.is_over
    page = h.main(".page")[
        page_header("Balance lab", "common/lab"),
        row([button(g.title, go("lab", game=g.id), pressed=g is game) for g in all_games()]),
        h.div(".lab")[
            _settings(chosen, content, edition_choice(library.names(game.id), edition)),
            results(chosen.run) if chosen.run else _invitation(),
        ],
    ]
    charts = f"{game.id} {id(chosen.run)} {chosen.run.progress[0]}" if chosen.run else ""
    return Frame(page, {}, f"lab-{visit.device.id}", "The run is over." * is_over, charts)


PAGE = Page(_frame, _take)


def _settings(chosen: Choices, content: Content, editions: Node) -> Node:
    is_running = chosen.run is not None and not chosen.run.is_over
    seats = chosen.game.seats
    return h.section(".card.stack", aria_label="Experiment")[
        editions,
        choices("Players", [(str(n), act("players", n), n == chosen.players) for n in seats]),
        choices("Games", [(f"{n:,}", act("games", n), n == chosen.games) for n in SIZES]),
        choices("Bots", [(b.title(), act("bot", b), b == chosen.bot) for b in chosen.bots]),
        house_rules(chosen.offered(content), chosen.settings(content)),
        button("Stop", act("stop"), "start")
        if is_running
        else button("Simulate", act("run"), "primary start"),
    ]


def _invitation() -> Node:
    return h.section(".card.stack.sorry")[
        picture("common/lab"),
        h.h2["Is it fair? Will it end before bedtime?"],
        h.p[
            "Bots play the game over and over, through the same rules as your table. "
            "Games in progress carry on meanwhile."
        ],
    ]
