"""A food's picture, with its qualities showing."""

import htpy as h
from markupsafe import Markup

from referee.dashboard.parts.pictures import picture, picture_url
from referee.games.leftovers import fridge
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design
from referee.games.leftovers.portraits import Figure, figure
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.strength import stage_of, strength_of


def food_figure(state: State, food: Food) -> Markup:
    return figure_of(state.rules.content, food, fridge.is_butter(state, food))


def layers(content: LeftoversContent, food: Food) -> list[str]:
    """The addresses of a spoiled food's pictures, from the back to the front."""
    shown = figure(content, food.name, food.group, fridge.stage(food), food.qualities, food.very)
    return [picture_url(name, content) for name in (*shown.behind, shown.picture, *shown.over)]


def figure_of(
    content: LeftoversContent, food: Food, is_butter: bool = False, wearing: str = ""
) -> Markup:
    if is_butter and food.group in ("", content.butter_group):
        shown = Figure("leftovers/butter-fresh")
    elif not food.group:
        shown = Figure("leftovers/unexplored" if food.owner == FRESH else "leftovers/secret")
    else:
        stage = fridge.stage(food)
        shown = figure(content, food.name, food.group, stage, food.qualities, food.very, wearing)
    return _drawn(picture(shown.picture, content), shown)


def design_figure(content: LeftoversContent, food: Design, very: tuple[str, ...] = ()) -> Markup:
    stage = stage_of(strength_of(content, food.group, food.qualities, very).value)
    shown = figure(content, food.name, food.group, stage, food.qualities, very)
    return _drawn(picture(shown.picture, content), shown)


def _drawn(image: Markup | None, shown: Figure) -> Markup:
    looks = {"--behind": shown.behind, "--over": shown.over[::-1]}
    style = ";".join(
        f"{layer}:{','.join(f'url({picture_url(name)})' for name in names)}"
        for layer, names in looks.items()
        if names
    )
    return Markup(h.span(".figure", style=style or None)[image])
