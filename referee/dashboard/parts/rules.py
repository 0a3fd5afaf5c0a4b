"""A game's rulebook on screen, and the passages that answer “Why?”."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.core.figures import ROUND, SET_UP, SUMMARY
from referee.core.game import Game
from referee.core.rulebook import (
    ESTIMATES,
    MARK_NAMES,
    MARKS,
    UNOFFICIAL,
    Chapter,
    Mark,
    Passage,
    Point,
    spans,
    teaching,
)
from referee.core.setup import FIRST_GAME, HouseRule, Setting
from referee.dashboard.parts.figures import figure
from referee.dashboard.parts.parts import button, dialog, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Action
from referee.text import _


class Reader:
    """The rulebook for one edition, with a note wherever a table's house rules change it."""

    def __init__(
        self, game: Game[Any, Any], content: Content, settings: Mapping[str, Setting]
    ) -> None:
        self.game, self.book, self.content = game, game.rulebook, content
        self.figures = game.figures(content)
        self.sheet = self.book.first_game.sheet if settings.get(FIRST_GAME) else ()
        usual = game.settings({FIRST_GAME: bool(self.sheet)})
        self.changed = {
            rule: _told(rule, value)
            for rule in game.house_rules
            if not rule.is_setting
            and (value := settings.get(rule.id, usual[rule.id])) != usual[rule.id]
        }

    def to_learn(self) -> Node:
        """From the story to the summary, all open."""
        chapters = (*self._chapters(), self._summary())
        return h.div(".rulebook")[
            self._cover(),
            [_chapter(*chapter, is_open=True) for chapter in chapters],
            _chapter(*self._appendix()),
        ]

    def to_look_up(self) -> Node:
        """During a game: the summary, and the chapters folded beneath it; or a first game's."""
        notes = self.changed.values()
        banner = bool(notes) and h.p(".banner")[h.b[_("At this table:"), " "], " ".join(notes)]
        if self.sheet:
            return h.div(".rulebook")[banner, _chapter(*self._first_game(), is_open=True)]
        return h.div(".rulebook")[
            banner,
            _chapter(*self._summary(), is_open=True),
            [_chapter(*chapter) for chapter in (*self._chapters(), self._appendix())],
        ]

    def why(self, ids: Sequence[str], see_all: Action) -> Node:
        cited = [rule for rule in ids if rule in self.book.rules]
        first = teaching(cited, self.sheet)
        found = [self._passage(p, cited) for p in first or self.book.explaining(cited)]
        questions = not first and self._questions(teaching(cited, self.book.questions))
        return dialog(
            _("Why?"),
            h.div(".rulebook")[found, questions],
            row(button(_("All the rules"), see_all)),
        )

    def _cover(self) -> Node:
        book = self.book
        return h.div(".book-cover")[
            picture(self.game.picture),
            h.div(".stack")[
                row([h.b(".book-fact")[fact] for fact in book.facts(self.game.seats)]),
                h.p[book.story],
                h.p(".banner")[h.b[_("Your goal."), " "], book.goal],
            ],
        ]

    def _chapters(self) -> Iterable[tuple[str, str, Node]]:
        book = self.book

        def told(chapter: Chapter) -> tuple[str, str, Node]:
            return chapter.title, chapter.picture, [*map(self._passage, chapter.passages)]

        needs = h.p[h.b[_("You will also need:"), " "], ". ".join(book.needs), "."]
        steps = h.div(".in-pairs.set-up")[[*map(self._passage, book.set_up)]]
        yield _("Set up"), self.game.picture, [self._figure(SET_UP), needs, steps]
        yield self._first_game()
        yield from map(told, book.chapters)
        yield book.round_title, self.game.picture, h.div(".comic")[self._figure(ROUND)]
        yield from map(told, book.variants)
        tweaks = [h.p[h.b[r.label, ". "], r.explained] for r in self.game.house_rules if r.is_tweak]
        yield _("House rules"), "common/lab", h.div(".in-pairs")[tweaks]
        yield _("Questions"), "symbols/magnifier", self._questions(book.questions)

    def _first_game(self) -> tuple[str, str, Node]:
        first = self.book.first_game
        pitch = h.p(".banner")[h.b[first.title, ". "], first.pitch]
        return _("Your first game"), "common/pencil", [pitch, [*map(self._passage, first.sheet)]]

    def _summary(self) -> tuple[str, str, Node]:
        steps = (step.partition(": ") for step in self.book.turn)
        turn = h.ol(".steps")[[h.li[h.b[lead, colon], rest] for lead, colon, rest in steps]]
        words = h.div(".stack")[turn, self._points(self.book.reminders)]
        return (
            _("At a glance"),
            "common/logo",
            h.div(".in-pairs")[words, h.div(".stack")[self._figure(SUMMARY)]],
        )

    def _appendix(self) -> tuple[str, str, Node]:
        book = self.book
        lines = [
            h.p[h.b[rule.id], " ", _mark(rule.mark), " ", rule.topic] for rule in book.appendix
        ]
        key = [h.p[_mark(mark), " ", meaning, "."] for mark, meaning in MARKS.items()]
        credit = h.p(".soft")[f"{book.credit} {ESTIMATES} {UNOFFICIAL}"]
        return _("Whose rule is whose"), "common/trophy", [key, h.div(".appendix")[lines], credit]

    def _passage(self, passage: Passage, cited: Sequence[str] = ()) -> Node:
        notes = (note for rule, note in self.changed.items() if rule.rule in passage.rules)
        marks = [
            [rule, " ", _mark(self.book.rules[rule].mark), " "]
            for rule in cited
            if rule in passage.rules
        ]
        words = h.div(".stack")[
            h.h3[passage.title],
            [h.p[self._text(text)] for text in passage.text.split("\n") if text],
            self._points(passage.points),
            [h.p(".banner")[h.b[_("At this table:"), " "], note] for note in notes],
            bool(marks) and h.small(".soft")[marks],
        ]
        if shown := self._figure(passage.figure):
            return h.section(".passage.in-pairs")[words, h.div(".stack")[shown]]
        return h.section(".passage")[words, picture(passage.picture)]

    def _questions(self, questions: Sequence[Passage]) -> Node:
        answers = [h.p[h.b(".question")[q.title], " ", self._text(q.text)] for q in questions]
        return bool(answers) and h.div(".in-pairs")[answers]

    def _points(self, points: Sequence[Point]) -> Node:
        items = [h.li[picture(point.picture), h.span[self._text(point.text)]] for point in points]
        return bool(items) and h.ul(".pointers")[items]

    def _figure(self, name: str) -> Node:
        return figure(self.figures.get(name, ()), self.content)

    def _text(self, source: str) -> Node:
        return [h.b[words] if is_bold else words for words, is_bold in spans(source, self.content)]


def _told(rule: HouseRule, value: Setting) -> str:
    return f"{rule.said(value)}." + f" {rule.help}" * (not rule.choices)


def _chapter(title: str, picture_name: str, body: Node, is_open: bool = False) -> Node:
    heading = h.summary[picture(picture_name), h.h2[title]]
    return h.details(".book-chapter", open=is_open)[heading, h.div(".stack")[body]]


def _mark(mark: Mark) -> Node:
    return h.span(class_=f"mark {mark}-mark", title=MARKS[mark])[MARK_NAMES[mark]]
