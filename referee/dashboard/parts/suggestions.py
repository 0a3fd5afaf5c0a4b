"""“Suggest a move”: a game's controls place the button, and the table shows the answer."""

from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.expert import Suggestion
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import pick, play
from referee.play.scene import SUGGEST, Scene
from referee.text import _, per_language


@per_language
def _button() -> Markup:
    return Markup(button(_("Suggest a move"), pick(SUGGEST), "suggest"))


def suggest_button(scene: Scene[Any, Any]) -> Node:
    return scene.can_suggest and _button()


def suggested(suggestion: Suggestion) -> Node:
    return [
        h.div(".suggestion", role="status")[h.h3[suggestion.text], h.p[suggestion.reason]],
        h.div(".row.answers")[
            button(_("Do it"), play(suggestion.move), "primary"), button(_("Back"), pick())
        ],
    ]
