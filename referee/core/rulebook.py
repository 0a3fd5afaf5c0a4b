"""A game's rules in words, written once for the screen, the rulings and the printed rulebook."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from referee.core.content import Content
from referee.core.moves import Move
from referee.core.setup import FIRST_GAME, HouseRule, Player, Setting
from referee.text import Message, _

Mark = Literal["original", "ruling", "ours"]
MARK_NAMES: dict[Mark, Message] = {
    "original": Message("original", "whose rule"),
    "ruling": Message("ruling", "whose rule"),
    "ours": Message("ours", "whose rule"),
}
MARKS: dict[Mark, Message] = {
    "original": Message("The designer’s rule"),
    "ruling": Message("Our reading, where the designer’s text is silent or reads two ways"),
    "ours": Message("Our own content"),
}
UNOFFICIAL = Message(
    "Food Court is an unofficial companion, not endorsed by the designers or by any "
    "restaurant chain."
)
ESTIMATES = Message("The first game is ours, and the age and playing time are our estimates.")


class Rule(NamedTuple):
    """A line of the appendix. Rulings cite its id, and passages say which ids they teach."""

    id: str
    mark: Mark
    topic: str


class Point(NamedTuple):
    """One item of a list, with a picture for its bullet."""

    picture: str
    text: str


class Passage(NamedTuple):
    """One thing to learn. The designer's rule and our reading of it are told as one."""

    title: str
    teaches: str
    """The ids of its rules, the main one first, with spaces between."""
    text: str
    """As `spans` reads it. A newline starts a paragraph."""
    points: tuple[Point, ...] = ()
    picture: str = ""
    figure: str = ""
    """A key of `Game.figures`."""

    @property
    def rules(self) -> list[str]:
        return self.teaches.split()


class Chapter(NamedTuple):
    title: str
    picture: str
    passages: tuple[Passage, ...]


class FirstGame(NamedTuple):
    """A short game, fit for a child. It is a house rule, and one sheet teaches it."""

    title: str
    picture: str
    pitch: str
    """How it differs from the full game."""
    sheet: tuple[Passage, ...]
    """All its rules, and nothing else."""
    house_rules: Mapping[str, Setting]
    """Those that it brings with it."""
    sides: tuple[str, ...] = ()
    """The ids of those to deal, in order. An edition may lack them."""

    @property
    def rule(self) -> HouseRule:
        return HouseRule(FIRST_GAME, _("A first game"), help=self.pitch, headline=True)

    @property
    def passage(self) -> Passage:
        """For the full rulebook."""
        where = _("A sheet of its own teaches it. Find it on the Print page, or under Rules.")
        return Passage(self.title, "", f"{self.pitch}\n{where}", picture=self.picture)


@dataclass(frozen=True)
class Rulebook:
    """In the order that it is read. The house rules follow the variants."""

    story: str
    goal: str
    age: int
    minutes: str
    needs: tuple[str, ...]
    """What a table needs besides the printed kit."""
    set_up: tuple[Passage, ...]
    """The printed picture of the table carries their numbers."""
    first_game: FirstGame
    chapters: tuple[Chapter, ...]
    round_title: str
    """Of the figure that plays one whole round."""
    variants: tuple[Chapter, ...]
    questions: tuple[Passage, ...]
    turn: tuple[str, ...]
    """A turn in a few short steps, for the summary and the reference cards."""
    reminders: tuple[Point, ...]
    """The rest of the summary."""
    appendix: tuple[Rule, ...]
    credit: str
    routine: tuple[str, ...] = ()
    """Ids that most rulings open with, such as rolling to move. Nobody asks “Why?” of those."""

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.appendix}

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """All that teach a rule, except the questions."""
        chapters = (*self.chapters, *self.variants)
        return (*self.set_up, *(passage for chapter in chapters for passage in chapter.passages))

    def facts(self, seats: range) -> tuple[str, ...]:
        """As on the side of a box."""
        players = _("{least} to {most} players", least=seats[0], most=seats[-1])
        return (
            players,
            _("Age {age} and up", age=self.age),
            _("{minutes} minutes", minutes=self.minutes),
        )

    def home(self, rule: str) -> Passage:
        """Where to look a rule up."""
        return teaching([rule], self.passages)[0]

    def explaining(self, cited: Iterable[str]) -> list[Passage]:
        """The answer to “Why?”, with what set this ruling apart first."""
        return teaching(sorted(cited, key=lambda rule: rule in self.routine), self.passages)


def teaching(cited: Iterable[str], passages: Iterable[Passage]) -> list[Passage]:
    """Those that teach any of these rules, in the order cited, and the most to the point first."""
    order = list(cited)

    def rank(passage: Passage) -> tuple[int, ...]:
        shared = [rule for rule in order if rule in passage.rules]
        aside = sum(map(passage.rules.index, shared))
        return order.index(shared[0]), -len(shared), aside, -len(passage.text)

    return sorted((p for p in passages if not set(order).isdisjoint(p.rules)), key=rank)


def spans(text: str, content: Content) -> Iterator[tuple[str, bool]]:
    """Pieces, and whether each is **bold**. `{content.place_bonus}` is read from the edition."""
    for number, piece in enumerate(text.split("**")):
        if piece:
            yield piece.format(content=content), number % 2 == 1


def appendix(prefix: str, *rules: tuple[Mark, str]) -> tuple[Rule, ...]:
    """Numbered from 1. Released ids are for ever, so a rule is only ever added at the end."""
    return tuple(Rule(f"{prefix}{number}", *rule) for number, rule in enumerate(rules, 1))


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
