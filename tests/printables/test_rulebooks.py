"""The printed rulebooks: whole, within their pages, with none mostly empty, and light on ink."""

import re

import pytest
from PIL import ImageOps

from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import Options
from printables.pdf import kit_pdf
from printables.plan import plan
from printables.raster import page_image
from referee.core.figures import ROUND, Panel
from referee.core.rulebook import spans
from referee.editions import load_content
from tests.games.takeover.table import CONTENT, track_of
from tests.printables.checks import faults, ink, kit_file
from tests.printables.kits.leftovers.printing import enormous
from tests.printables.reading import page_texts

PAGES = {"leftovers": 8, "lunch-rush": 6, "takeover": 6}
every_kit = pytest.mark.parametrize("game_id", PACKAGES)


def rulebook(game_id, **options):
    return kit_file(game_id, parts=("rulebook",), **options)


def squeezed(text):
    return "".join(text.split())


def pages_of(pdf):
    # A viewer takes a hyphen at the end of a line for a break in a word.
    return [squeezed(re.sub("[\ufffe\x02]", "-", text)) for text in page_texts(pdf)]


def emptiest(pdf):
    """How far down the page its lowest mark is, above the page's number."""
    images = (page_image(pdf, index, 12).convert("L") for index in range(len(page_texts(pdf))))
    rooms = (image.crop((0, 0, image.width, int(image.height * 0.94))) for image in images)
    return min(ImageOps.invert(room).getbbox()[3] / room.height for room in rooms)


@every_kit
def test_it_tells_each_passage_once_with_its_examples(game_id):
    game, content = get_kit(game_id).game, load_content(game_id)
    book, figures, text = game.rulebook, game.figures(content), "".join(pages_of(rulebook(game_id)))
    passages = (*book.passages, *book.questions, book.first_game.passage)
    sources = [each.text for p in passages for each in (p, *p.points) if each.text]
    told = ["".join(words for words, _ in spans(source, content)) for source in sources]
    assert [words for words in told if text.count(squeezed(words)) != 1] == []
    shown = [
        part
        for name in (ROUND, *(p.figure for p in passages if p.figure))
        for part in figures[name]
    ]
    captions = [part.caption for part in shown if isinstance(part, Panel)]
    wanted = (book.story, book.goal, book.credit, *book.facts(game.seats), *captions)
    assert [words for words in wanted if squeezed(words) not in text] == []


@every_kit
def test_ids_are_only_in_the_appendix_which_gives_their_pages(game_id):
    book, (*pages, back) = get_kit(game_id).game.rulebook, pages_of(rulebook(game_id))
    for rule in book.appendix:
        page = int(re.search(re.escape(squeezed(rule.id + rule.topic)) + r"(\d)", back)[1])
        assert squeezed(book.home(rule.id).title) in pages[page - 1]
        assert not any(rule.id in text for text in pages)


def test_the_referees_settings_are_not_house_rules():
    text = "".join(pages_of(rulebook("takeover")) + pages_of(rulebook("lunch-rush")))
    assert squeezed("Round limit") in text and squeezed("Two classic decks") in text
    for setting in ("Roll it out", "Who picks the states", "Scorekeeper", "The referee deals"):
        assert squeezed(setting) not in text


@every_kit
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_fills_its_pages(game_id, paper):
    pdf = rulebook(game_id, **{"paper": paper} if paper != "a4" else {})
    assert len(page_texts(pdf)) == PAGES[game_id]
    assert emptiest(pdf) > 0.7


@pytest.mark.parametrize(
    ("game_id", "content"),
    [("leftovers", enormous), ("takeover", lambda: track_of(7, 7, CONTENT.chains[:2]))],
)
def test_an_edition_fills_its_pages_too(game_id, content):
    pdf = kit_pdf(plan(get_kit(game_id), Job(content(), Options(parts=("rulebook",)))))
    assert faults(pdf) == []
    assert emptiest(pdf) > 0.6


@every_kit
def test_low_ink_takes_at_most_two_fifths_of_the_ink(game_id):
    colour, low = rulebook(game_id), rulebook(game_id, low_ink=True)
    assert ink(low, 120) <= 0.4 * ink(colour, 120)
    assert emptiest(low) > 0.6
