"""Questions for a reader who has only a translated rulebook, and the text of that book."""

from collections.abc import Callable
from typing import NamedTuple

from referee.core.figures import ROUND, Art, Card, Heap, Roll, Table
from referee.core.rulebook import spans
from referee.editions import load_content
from referee.games import get_game
from referee.text import catalogues
from referee.text.reader import speaking

YES_NO = ("yes", "no")


class Situation(NamedTuple):
    question: str
    choices: tuple[str, ...]
    """With none, the answer is an integer."""
    play: Callable

    def answer(self):
        """By the rules core. A seat stands for the choice in that position."""
        found = self.play()
        if self.choices == YES_NO:
            return "yes" if found else "no"
        return self.choices[found] if self.choices else found


class Situations(dict):
    """By id, which is the name of the function that plays it."""

    def __init__(self, given):
        self.given = given

    def ask(self, question, choices=()):
        def add(play):
            self[play.__name__] = Situation(question, choices, play)
            return play

        return add


def lowest(works):
    """The lowest face of a die that does it."""
    return next(face for face in range(1, 7) if works(face))


def book_text(game_id, code):
    """The rulebook in that language, with its examples, tables and house rules."""
    with speaking(catalogues.load(code)):
        return "\n".join(map(str, _lines(get_game(game_id), load_content(game_id))))


def _lines(game, content):
    book, figures = game.rulebook, game.figures(content)

    def plain(text):
        return "".join(words for words, _ in spans(str(text), content))

    def told(passages):
        for passage in passages:
            yield f"\n## {passage.title}"
            yield plain(passage.text)
            yield from (f"- {plain(point.text)}" for point in passage.points)
            yield from _figure(figures[passage.figure] if passage.figure else ())

    yield from (f"# {game.title}", book.story, book.goal, *book.facts(game.seats), *book.needs)
    yield from told((*book.set_up, book.first_game.passage))
    for chapter in (*book.chapters, *book.variants):
        yield f"\n# {chapter.title}"
        yield from told(chapter.passages)
    yield from (f"\n# {book.round_title}", *_figure(figures[ROUND]), "")
    yield from (f"{rule.label}. {rule.explained}" for rule in game.house_rules if rule.is_tweak)
    yield from told(book.questions)
    yield from ("", *map(plain, book.turn), *(plain(point.text) for point in book.reminders))


def _figure(figure):
    for part in figure:
        if isinstance(part, Table):
            yield from (" | ".join(map(_shown, row)) for row in (part.header, *part.rows))
        else:
            yield f"[{' / '.join(filter(None, map(_shown, part.props)))}]"
            yield f"{part.lead} {part.caption}".strip()


def _shown(prop):
    match prop:
        case Art():
            parts = (prop.label,)
        case Card():
            parts = (prop.corner, prop.label)
        case Heap():
            parts = (f"{prop.number}×", prop.label)
        case Roll():
            parts = (*(f"🎲{face}" for face in prop.faces), prop.label)
        case _:
            parts = (prop,)
    return " ".join(" ".join(map(str, parts)).split())
