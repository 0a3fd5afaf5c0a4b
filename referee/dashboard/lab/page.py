"""Choose a game and house rules, and watch bots play it many times."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.dashboard.frame.parts import button, choices, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.settings import edition_choice, house_rules
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Visit
from referee.dashboard.lab.bench import SIZES, Bench
from referee.dashboard.lab.results import results
from referee.games import all_games
from referee.lab.background import Run


def lab_page(visit: Visit) -> None:
    game, edition, court = visit.game, visit.params.get("edition", ""), visit.court
    channel = f"lab-{game.id}"
    stamp = court.pulse.stamp(channel)
    content = court.library.content(game.id, edition)
    bench: Bench = visit.draft(channel).setdefault("bench", Bench(game))

    def on_tap(tap: Tap) -> None:
        bench.update(tap)
        if tap.action == "edition":
            visit.go("lab", game=game.id, edition=tap.text())
        if bench.run and tap.action in ("run", "stop"):
            bench.run.stop()
        if tap.action == "run":
            # An edition is measured beside the built-in one, on the same seeds.
            contents = [content, *([court.library.content(game.id, "")] if edition else [])]
            experiments = [bench.experiment(each) for each in contents]
            bench.run = Run(experiments, partial(court.pulse.beat, channel))

    is_over = bench.run is not None and bench.run.is_over
    page = h.main(".page")[
        page_header("Balance lab", "common/lab"),
        row([button(g.title, go("lab", game=g.id), pressed=g is game) for g in all_games()]),
        h.div(".lab")[
            _settings(bench, content, edition_choice(court.library.names(game.id), edition)),
            results(bench.run) if bench.run else _invitation(),
        ],
    ]
    show(visit, page, on_tap, live=(channel, stamp), announce="The run is over." * is_over)


def _settings(bench: Bench, content: Content, editions: Node) -> Node:
    is_running = bench.run is not None and not bench.run.is_over
    seats = bench.game.seats
    return h.section(".card.stack", aria_label="Experiment")[
        editions,
        choices("Players", [(str(n), act("players", n), n == bench.players) for n in seats]),
        choices("Games", [(f"{n:,}", act("games", n), n == bench.games) for n in SIZES]),
        choices("Bots", [(b.title(), act("bot", b), b == bench.bot) for b in bench.bots]),
        house_rules(bench.offered(content), bench.settings(content)),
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
