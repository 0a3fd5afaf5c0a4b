"""Breaks text into lines and finds the size at which it fits. Text is never read as markup."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from art.palette import INK
from printables.drawing.fonts import Font, glyph, visible
from printables.drawing.geometry import POINT, Size
from printables.errors import PrintError, excerpt, naming

SMALLEST = 7.0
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


Text: TypeAlias = str | tuple[str | Span, ...]
"""Plain, or in pieces: `(bold("Steal. "), "Take the customer.")`. A newline starts a line."""


def bold(text: str) -> Span:
    return Span(text, "bold")


class _Letter(NamedTuple):
    character: str
    typeface: str
    ems: float


class Line(NamedTuple):
    runs: tuple[tuple[str, str], ...]
    """Text, and the name of its typeface."""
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
    return "".join(span.text for span in _spans(text, "regular"))


def text_height(text: Text, style: Style, width: float) -> float:
    """At the style's full size, for rows and panels that grow to hold their text."""
    return wrap(text, style, width).height


def text_width(text: Text, style: Style) -> float:
    return wrap(text, style, float("inf")).width


def shortened(words: str, style: Style, room: Size) -> str:
    """Ending in "…" if even the smallest type would not hold them."""
    smallest = style._replace(size=SMALLEST)
    while len(words) > 1 and text_height(words, smallest, room.width) > room.height + _SLACK:
        words = words[:-2] + "…"
    return words


def fit(text: Text, style: Style, room: Size) -> Layout:
    """The largest setting that fits, splitting a word only if no size avoids it."""
    steps = int((max(style.size, SMALLEST) - SMALLEST) / _STEP)
    split = None
    for size in (*(style.size - step * _STEP for step in range(steps)), SMALLEST):
        layout = wrap(text, style._replace(size=size), room.width)
        if layout.height <= room.height + _SLACK and layout.width <= room.width + _SLACK:
            if not layout.splits_a_word:
                return layout
            split = split or layout
    if split is None:
        words = plain(text)
        raise PrintError(f"{excerpt(words)} does not fit, even at {SMALLEST:g} pt.", words=words)
    return split


@lru_cache(maxsize=4096)
def wrap(text: Text, style: Style, width: float) -> Layout:
    style = style._replace(size=max(style.size, SMALLEST))
    room = width / (style.size * POINT) + _SLACK
    lines: list[list[_Letter]] = []
    split = False
    for words in _paragraphs(text, style.font):
        lines.append([])
        used = 0.0
        for word in words:
            ems = sum(letter.ems for letter in word)
            pieces = [(word, ems)]
            if ems > room:
                pieces, split = [([letter], letter.ems) for letter in word], True
            for piece, ems in pieces:
                if used and used + ems > room and piece[0].character != " ":
                    lines.append([])
                    used = 0
                lines[-1] += piece
                used += ems
    return Layout(tuple(map(_line, lines)) if any(lines) else (), style, split)


def _spans(text: Text, font: Font) -> Iterator[Span]:
    for piece in (text,) if isinstance(text, str | Span) else text:
        yield piece if isinstance(piece, Span) else Span(piece, font)


@lru_cache(maxsize=2048)
def _paragraphs(text: Text, font: Font) -> list[list[list[_Letter]]]:
    """Each is a list of words and the spaces between them."""
    paragraphs: list[list[list[_Letter]]] = [[]]
    for span in _spans(text, font):
        for word in _WORDS.findall(visible(span.text)):
            words = paragraphs[-1]
            if word == "\n":
                paragraphs.append([])
                continue
            space = word.isspace() and "\xa0" not in word
            with naming(f"In {excerpt(span.text)}", span.text):
                letters = [_Letter(c, *glyph(c, span.font)) for c in (" " if space else word)]
            if words and not space and words[-1][0].character != " ":
                words[-1] += letters
            elif words or not space:
                words.append(letters)
    return paragraphs


def _line(letters: list[_Letter]) -> Line:
    while letters and letters[-1].character == " ":
        letters.pop()
    runs = groupby(letters, key=lambda letter: letter.typeface)
    return Line(
        tuple(("".join(letter.character for letter in run), face) for face, run in runs),
        sum(letter.ems for letter in letters),
    )
