"""The `referee` command."""

import typer

from referee.cli.edition import edition
from referee.cli.pocket import pocket
from referee.cli.replay import replay
from referee.cli.review import review
from referee.cli.serve import serve
from referee.cli.simulate import simulate
from referee.running import run_command

app = typer.Typer(add_completion=False, help="The Food Court referee. Alone, it runs `serve`.")
app.command()(serve)
app.command()(replay)
app.command()(review)
app.command()(pocket)
app.command()(simulate)
app.add_typer(edition, name="edition")


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    run_command(app)
