"""`referee simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from referee.core.errors import BadSetupError
from referee.core.setup import Setting
from referee.editions import load_content
from referee.games import get_game
from referee.lab import simulation
from referee.lab.arguments import MOST_DIGITS, MOST_WORKERS, check_numbers
from referee.lab.tally import Tally
from referee.processes import heed_one_interrupt

Option = typer.Option


def simulate(
    game: Annotated[str, typer.Argument(help="leftovers, lunch-rush or takeover.")],
    players: Annotated[int | None, Option(help="Default: one for each side named, or 2.")] = None,
    games: Annotated[int, Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, Option(help="The same seed gives the same games.")] = 0,
    sides: Annotated[str, Option(help="Sides that play every game: A,B. Default: random.")] = "",
    bots: Annotated[
        str, Option(help="sensible, bold, random, expert, easy, medium or hard; A,B for a mix.")
    ] = "sensible",
    house_rule: Annotated[list[str] | None, Option(help="NAME or NAME=VALUE; repeatable.")] = None,
    edition: Annotated[Path | None, Option(help="An edition's folder, zip or workbook.")] = None,
    workers: Annotated[
        int | None, Option(min=0, max=MOST_WORKERS, help="Default: one for each core.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play many games with bots, and report their length and who won."""
    heed_one_interrupt()
    named = _split(sides)
    experiment = simulation.Experiment(
        game_id=game,
        content=load_content(game, edition),
        players=max(2, len(named)) if players is None else players,
        games=games,
        seed=seed,
        sides=named,
        bots=_split(bots),
        house_rules=dict(map(_house_rule, house_rule or ())),
    )
    check_numbers(experiment.players, games, seed, experiment.house_rules)
    experiment.check()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Simulating", total=games)
        tally = simulation.simulate(experiment, workers, lambda n: bar.update(task, completed=n))
    if as_json:
        print(json.dumps(tally.summary(), indent=2))
    else:
        Console().print(_report(experiment, tally))


def _split(names: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in names.split(",") if name.strip())


def _house_rule(text: str) -> tuple[str, Setting]:
    name, equals, value = text.partition("=")
    if not equals or value.lower() in ("true", "false"):
        return name, value.lower() != "false"
    if not value:
        raise BadSetupError(f"House rule “{name}” needs a value after the =.")
    if value.isdecimal() and len(value) > MOST_DIGITS:
        raise BadSetupError(f"House rule “{name}” has too many digits.")
    return name, int(value) if value.isdecimal() else value


def _report(experiment: simulation.Experiment, tally: Tally) -> Table:
    game = get_game(experiment.game_id)
    table = Table(
        "",
        "figure",
        "95% interval",
        title=f"{game.title}: {tally.games} simulated games, {experiment.players} players",
        caption=f"{tally.finished} finished; {tally.summary()['moves_per_second']} moves a second",
    )
    for label, quantile in (("median", 0.5), ("95% end within", 0.95)):
        length, low, high = tally.length_at(quantile)
        table.add_row(f"{game.length_unit}, {label}", str(length), f"{low} to {high}")
    groups = [
        {f"wins, seat {seat + 1}": share for seat, share in tally.wins_by("seat").items()},
        {f"wins, {side}": share for side, share in tally.wins_by("side").items()},
        {f"wins, {bot} bot": share for bot, share in tally.wins_by("bot").items()},
        {f"ending: {name}": share for name, share in tally.shares(tally.endings).items()},
        {f"games with {name}": share for name, share in tally.shares(tally.events).items()},
    ]
    for group in groups:
        table.add_section()
        for label, share in group.items():
            table.add_row(Text(label), f"{share.value:.1%}", f"{share.low:.1%} to {share.high:.1%}")
    return table
