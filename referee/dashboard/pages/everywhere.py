"""The pages that both the laptop and the pocket have, by the name in their address."""

from collections.abc import Mapping

from referee.dashboard.pages import (
    alone,
    backups,
    disagreements,
    history,
    home,
    letters,
    new_game,
    reference,
)
from referee.dashboard.pages.evening import evenings, organiser, post
from referee.dashboard.pages.league import page as league
from referee.dashboard.pages.league import recording
from referee.dashboard.pages.review import page as review
from referee.dashboard.pages.review import retry
from referee.dashboard.parts.visit import Page
from referee.dashboard.table import page as table

PAGES: Mapping[str, Page] = {
    "home": home.PAGE,
    "new": new_game.PAGE,
    "letters": letters.PAGE,
    "table": table.PAGE,
    "history": history.PAGE,
    "league": league.PAGE,
    "record": recording.PAGE,
    "evenings": evenings.PAGE,
    "evening": organiser.PAGE,
    "post": post.PAGE,
    "review": review.PAGE,
    "retry": retry.PAGE,
    "alone": alone.PAGE,
    "backups": backups.PAGE,
    "disagreements": disagreements.PAGE,
    "rules": reference.RULES_PAGE,
    "calculator": reference.CALCULATOR_PAGE,
}
