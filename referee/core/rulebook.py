"""A game's rules in words, written once for the screen, the rulings and the printed rulebook."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from referee.core.moves import Move
from referee.core.setup import Player, Setting

Mark = Literal["original", "ruling", "ours"]
MARKS: dict[Mark, str] = {
    "original": "The designer’s rule",
    "ruling": "Our reading, where the designer’s text is silent or reads two ways",
    "ours": "Our own content",
}
UNOFFICIAL = (
    "Food Court is an unofficial companion, not endorsed by the designers or by any "
    "restaurant chain."
)


class Rule(NamedTuple):
    id: str
    mark: Mark
    title: str
    text: str


class Chapter(NamedTuple):
    title: str
    picture: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Rulebook:
    story: str
    """What the game is about and how it is won, for someone who has never played."""
    needs: tuple[str, ...]
    """What a table needs besides the printed kit."""
    turn: tuple[str, ...]
    """A turn in a few short steps."""
    chapters: tuple[Chapter, ...]
    credit: str

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}


class Example(NamedTuple):
    """A worked example. Its result is computed by the rules, never typed in."""

    case: str
    result: str
    rules: tuple[str, ...] = ()


class Lesson(NamedTuple):
    """One step of a guided game: what to learn and tap, and the moves that this makes."""

    text: str
    moves: tuple[Move, ...]
    """Tapping the first plays them all. Moves with one possible answer follow by themselves."""
    told_as: str = ""
    """In place of its rulings, where it rearranges the table by corrections."""


class GuidedGame(NamedTuple):
    """A short scripted game with the built-in content, from the first move to a win."""

    players: tuple[Player, ...]
    house_rules: Mapping[str, Setting]
    lessons: tuple[Lesson, ...]
