"""Breaks text into lines and finds the size at which it fits. Text is never read as markup."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from reportlab.pdfbase.pdfmetrics import stringWidth

from art.palette import INK
from printables.drawing.fonts import Font, glyph, visible
from printables.drawing.geometry import POINT, Size
from printables.errors import PrintError, excerpt, naming
from referee.text import Message

SMALLEST = 7.0
TOO_WORDY = Message("its text does not fit, even at {size:g} pt. Shorten it.", size=SMALLEST)
_STEP = 0.25
_SLACK = 1e-6
_WORDS = re.compile(r"\n|[^\S\n\xa0]+|[\S\xa0]+")


class Style(NamedTuple):
    size: float = 9.5
    """In points. Text shrinks from here to fit its box, but never below `SMALLEST`."""
    font: Font = "regular"
    colour: str = INK
    align: Literal["left", "centre", "right"] = "left"
    leading: float = 1.2


class Span(NamedTuple):
    text: str
    font: Font


Text: TypeAlias = str | Message | tuple[str | Message | Span, ...]
"""Plain, or in pieces: `(bold("Steal. "), "Take the customer.")`. A newline starts a line."""
_Said: TypeAlias = str | tuple[str | Span, ...]
"""In the reader's language, and so fit to be a cache's key."""


def bold(text: str | Message) -> Span:
    return Span(str(text), "bold")


def marked_up(text: str | Message) -> Text:
    """With what is between double asterisks in **bold**. Never for a user's own words."""
    return tuple(bold(piece) if at % 2 else piece for at, piece in enumerate(str(text).split("**")))


Run: TypeAlias = tuple[str, str]
"""Text, and the name of its typeface."""


class _Word(NamedTuple):
    runs: tuple[Run, ...]
    ems: float
    is_space: bool = False


class Line(NamedTuple):
    runs: tuple[Run, ...]
    ems: float


class Layout(NamedTuple):
    lines: tuple[Line, ...]
    style: Style
    splits_a_word: bool

    @property
    def height(self) -> float:
        if not self.lines:
            return 0
        return (1 + (len(self.lines) - 1) * self.style.leading) * self.style.size * POINT

    @property
    def width(self) -> float:
        return max((line.ems for line in self.lines), default=0) * self.style.size * POINT


def plain(text: Text) -> str:
    return "".join(span.text for span in _spans(_said(text), "regular"))


def text_height(text: Text, style: Style, width: float) -> float:
    """At the style's full size, for rows and panels that grow to hold their text."""
    return wrap(text, style, width).height


def text_width(text: Text, style: Style) -> float:
    return wrap(text, style, float("inf")).width


def longest_word(text: Text, style: Style) -> float:
    """The least width in which no word is split."""
    words = (word for line in _paragraphs(_said(text), style.font) for word in line)
    return max((word.ems for word in words), default=0) * max(style.size, SMALLEST) * POINT


def shortened(text: str | Message, style: Style, room: Size) -> str:
    """Ending in "…" if even the smallest type would not hold them."""
    words, smallest = str(text), style._replace(size=SMALLEST)
    while len(words) > 1 and text_height(words, smallest, room.width) > room.height + _SLACK:
        words = words[:-2] + "…"
    return words


def fit(text: Text, style: Style, room: Size) -> Layout:
    """The largest setting that fits, splitting a word only if no size avoids it."""
    return _fit(_said(text), style, room)


def wrap(text: Text, style: Style, width: float) -> Layout:
    return _wrap(_said(text), style, width)


def _said(text: Text) -> _Said:
    if isinstance(text, str | Span):
        return text
    if isinstance(text, Message):
        return str(text)
    return tuple(str(piece) if isinstance(piece, Message) else piece for piece in text)


@lru_cache(maxsize=4096)
def _fit(text: _Said, style: Style, room: Size) -> Layout:
    steps = int((max(style.size, SMALLEST) - SMALLEST) / _STEP)
    split = None
    for size in (*(style.size - step * _STEP for step in range(steps)), SMALLEST):
        layout = _wrap(text, style._replace(size=size), room.width)
        if layout.height <= room.height + _SLACK and layout.width <= room.width + _SLACK:
            if not layout.splits_a_word:
                return layout
            split = split or layout
    if split is None:
        words = plain(text)
        trouble = Message(
            "“{words}” does not fit, even at {size:g} pt.", words=excerpt(words), size=SMALLEST
        )
        raise PrintError(trouble, words=words)
    return split


@lru_cache(maxsize=4096)
def _wrap(text: _Said, style: Style, width: float) -> Layout:
    style = style._replace(size=max(style.size, SMALLEST))
    room = width / (style.size * POINT) + _SLACK
    lines: list[list[_Word]] = []
    split = False
    for words in _paragraphs(text, style.font):
        lines.append([])
        used = 0.0
        for word in words:
            too_long = word.ems > room
            split = split or too_long
            for piece in _letters(word) if too_long else (word,):
                if used and used + piece.ems > room and not piece.is_space:
                    lines.append([])
                    used = 0
                lines[-1].append(piece)
                used += piece.ems
    return Layout(tuple(map(_line, lines)) if any(lines) else (), style, split)


def _spans(text: _Said, font: Font) -> Iterator[Span]:
    for piece in (text,) if isinstance(text, str | Span) else text:
        yield piece if isinstance(piece, Span) else Span(piece, font)


@lru_cache(maxsize=2048)
def _paragraphs(text: _Said, font: Font) -> list[list[_Word]]:
    paragraphs: list[list[_Word]] = [[]]
    for span in _spans(text, font):
        with naming(Message("In “{words}”", words=excerpt(span.text)), span.text):
            for letters in _WORDS.findall(visible(span.text)):
                if letters == "\n":
                    paragraphs.append([])
                    continue
                words, word = paragraphs[-1], _word(letters, span.font)
                if words and not (word.is_space or words[-1].is_space):
                    words[-1] = _Word(words[-1].runs + word.runs, words[-1].ems + word.ems)
                elif words or not word.is_space:
                    words.append(word)
    return paragraphs


@lru_cache(maxsize=8192)
def _word(letters: str, font: Font) -> _Word:
    is_space = letters.isspace() and "\xa0" not in letters
    glyphs = [(letter, *glyph(letter, font)) for letter in (" " if is_space else letters)]
    runs = _joined((letter, face) for letter, face, _ in glyphs)
    return _Word(runs, sum(ems for _, _, ems in glyphs), is_space)


def _letters(word: _Word) -> Iterator[_Word]:
    for text, face in word.runs:
        yield from (_Word(((c, face),), stringWidth(c, face, 1), word.is_space) for c in text)


def _line(words: list[_Word]) -> Line:
    while words and words[-1].is_space:
        words.pop()
    return Line(_joined(run for word in words for run in word.runs), sum(w.ems for w in words))


def _joined(runs: Iterable[Run]) -> tuple[Run, ...]:
    alike = groupby(runs, itemgetter(1))
    return tuple(("".join([text for text, _ in same]), face) for face, same in alike)
