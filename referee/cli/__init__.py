"""The `referee` command."""

import typer

from referee.cli.running import run_command
from referee.cli.simulate import simulate

app = typer.Typer(add_completion=False, help="The Food Court referee.")
app.command()(simulate)


@app.callback()
def default() -> None:
    """Without a command, serves the dashboard."""


def main() -> None:
    run_command(app)
