"""Content as a saved game keeps it."""

from typing import Any

from pydantic import ValidationError

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.game import Game


def stored_content(game: Game[Any, Any], data: object) -> Content:
    """Check tables that come from a saved or imported game as strictly as an edition's."""
    try:
        content: Content = game.content_type.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:80]
        raise FoodCourtError(f"Its tables are not valid at {where}: {first['msg']}.") from error
    for problem in content.problems():
        raise FoodCourtError(f"Its tables cannot be played: {problem.message}")
    return content
