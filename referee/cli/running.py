"""How both commands end: one clear message, never a traceback, for anything a person can fix."""

import io
import sys

import typer

from referee.core.errors import FoodCourtError
from referee.editions.disk import reason


def run_command(app: typer.Typer) -> None:
    # A console that cannot show a name or a minus sign is no reason to stop.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except FoodCourtError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {reason(error)}" if error.filename else reason(error))
