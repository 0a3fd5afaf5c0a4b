"""What a food looks like: the picture for its name, and its qualities laid over that."""

from collections.abc import Collection
from typing import NamedTuple

from referee.games.leftovers.strength import Stage
from referee.games.leftovers.tables import Portrait, Tables

_MOST_LOOKS = 3
_BEHIND = "glow"
_BACK_TO_FRONT = (
    *("jelly", "pale", "crust", "goo", "ooze", "grit"),
    *("fuzz", "throb", "bubbles", "stink", "bugs", "brain"),
)


class Figure(NamedTuple):
    picture: str
    behind: tuple[str, ...] = ()
    over: tuple[str, ...] = ()
    """From the back to the front."""


def figure(
    content: Tables,
    name: str,
    group: str,
    stage: Stage,
    qualities: Collection[str] = (),
    very: Collection[str] = (),
    wearing: str = "",
) -> Figure:
    """Only a few qualities show. One that it is `wearing` is sure to."""
    usual, named = getattr(content.group[group], stage), _portrait(content, name, group, stage)
    is_named = bool(named) and (named in content.pictures or usual not in content.pictures)
    worn = [content.quality[each] for each in qualities if content.quality[each].look != "plain"]
    worn.sort(
        key=lambda quality: (quality.name != wearing, quality.name not in very, -quality.cost)
    )
    looks: dict[str, str] = {}
    for quality in worn:
        if len(looks) < _MOST_LOOKS:
            strength = "-very" if quality.name in very else ""
            looks.setdefault(quality.look, f"looks/{quality.look}{strength}")
    # A group's own Inedible is drawn with its crown on.
    crown = ("looks/crown",) if is_named and stage == "inedible" else ()
    return Figure(
        named if is_named else usual,
        (looks[_BEHIND],) if _BEHIND in looks else (),
        (*(looks[look] for look in _BACK_TO_FRONT if look in looks), *crown),
    )


def noun(content: Tables, name: str, group: str) -> str:
    """The word by which a food of this name is drawn, or else its last that is no numeral."""
    found = _matching(content, name, group)
    words = [word.lower() for word in name.split() if word.strip("IVX")]
    return found.name if found else words[-1] if words else group


def _portrait(content: Tables, name: str, group: str, stage: Stage) -> str:
    found = _matching(content, name, group)
    return "" if not found else found.fresh if stage == "fresh" else found.spoiled


def _matching(content: Tables, name: str, group: str) -> Portrait | None:
    folded, words = name.casefold(), content.portrait_words
    return next((each for word, each in words if each.group == group and word in folded), None)
