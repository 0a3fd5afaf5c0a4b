"""Every printed page, and the Print page, in the made-up language and the real ones."""

import html
import re
from dataclasses import replace
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from printables.catalogue import all_parts, spares
from printables.drawing.geometry import Size
from printables.drawing.pen import Pen
from printables.drawing.text import Style, bold, fit, plain, text_width
from printables.dry_run import dry_run
from printables.evening import Slip, Standing, TableSign, certificate, seating_slips
from printables.formats import make
from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import CARD_SIZES, PAPERS, Options
from printables.pdf import unwatched
from printables.plan import plan
from referee.dashboard.pages.printing.worker import Worker
from referee.dashboard.parts.offers import offered
from referee.editions import load_content
from referee.games import get_game
from referee.games.takeover.states import STATES
from referee.text import Message, catalogues, speaking
from tests import pseudo
from tests.matches import played
from tests.printables.checks import faults, kit_file
from tests.printables.reading import page_texts
from tests.server import new_match

REAL = catalogues.codes()[1:]
PLAYERS = ("Ann", "Bo", "Cy")
"""Also those of the rulebooks' examples."""
CHAINS = [side.name for side in get_game("takeover").sides(load_content("takeover"))]
AS_THEY_ARE = (*PLAYERS, *CHAINS, *STATES, "A4", "calibration", "Fast Food", "Takeover")
MARK = re.compile(r"\bV\d+-[-A-Z0-9]+")
LUNCH = "page=print&game=lunch-rush"
every_kit = pytest.mark.parametrize("game_id", PACKAGES)


@pytest.fixture(autouse=True)
def made_up(monkeypatch):
    pseudo.install(monkeypatch.setattr)


@pytest.fixture
def written(monkeypatch):
    """Each text that any pen sets, with how it is set."""
    found, write = {}, Pen.text

    def noted(pen, box, text, style, *more, **named):
        found[plain(text), box.size] = fit(text, style, box.size)
        return write(pen, box, text, style, *more, **named)

    monkeypatch.setattr(Pen, "text", noted)
    return found


def english_in(texts, *names):
    return pseudo.untranslated(MARK.sub("", " ".join(texts)), *AS_THEY_ARE, *names)


def whole(game_id, **options):
    """With even the parts that are printed only when named. Named players need no boxes."""
    job = Job(load_content(game_id), Options(**options))
    parts = tuple(part.id for part in all_parts(get_kit(game_id), job))
    parts = tuple(name for name in parts if job.options.for_anyone or not name.endswith("-box"))
    return replace(job, options=replace(job.options, parts=parts))


def jobs(game_id, language):
    """On each paper, with each size of card and house rule, and from a game in progress."""
    game, kit = get_game(game_id), get_kit(game_id)
    backs = ("long-edge", "short-edge", "fold", "none", "long-edge", "fold")
    for (paper, size), back in zip(product(PAPERS, CARD_SIZES), backs, strict=True):
        yield whole(game_id, language=language, paper=paper, card_size=size, backs=back)
    rules = tuple((r.id, r.values[-1]) for r in game.house_rules if r.is_tweak)
    for paper in PAPERS:
        yield whole(game_id, language=language, paper=paper, players=3, house_rules=rules)
        yield Job(load_content(game_id), Options(language=language, paper=paper, first_game=True))
        match = played(new_match(game_id, PLAYERS), 60, style="random")
        job = Job(match.setup.content, view=game.view(match.state, None))
        parts = tuple(part.id for part in all_parts(kit, job) if part.filled_in)
        yield replace(job, options=Options(language=language, paper=paper, parts=parts))


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize("language", [pseudo.CODE, *REAL])
def test_every_page_is_translated_and_fits(game_id, language, written):
    """What does not fit stops a dry run. Nor may a real language split a word, or cut one short."""
    for job in jobs(game_id, language):
        dry_run(plan(get_kit(game_id), job))
    if language == pseudo.CODE:
        assert english_in(text for text, _ in written) == []
    else:
        spoilt = (text for (text, _), set_ in written.items() if set_.splits_a_word)
        assert {*spoilt, *(text for text, _ in written if re.search(r"\w…$", text))} == set()


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize(
    ("language", "paper"), [(pseudo.CODE, "a4"), *((code, "letter") for code in REAL)]
)
def test_nothing_is_clipped_or_in_a_margin(game_id, language, paper):
    pdf = make(get_kit(game_id), whole(game_id, language=language, paper=paper), "pdf")
    assert faults(pdf) == []
    reader = PdfReader(BytesIO(pdf))
    assert reader.root_object["/Lang"] == language
    if language == pseudo.CODE:
        marks = (item if isinstance(item, list) else [item] for item in reader.outline)
        bookmarks = [item.title for items in marks for item in items]
        labels = [field["/TU"] for field in reader.get_fields().values()]
        assert english_in([reader.metadata.title, reader.metadata.subject, *bookmarks]) == []
        assert english_in(labels) == []


@every_kit
def test_ids_and_the_mark_are_the_same_in_every_language(game_id):
    def facts(language):
        kit, options = get_kit(game_id), Options(language=language, players=3, parts=("contents",))
        job = Job(load_content(game_id), options)
        with options.speaking():
            cards = [card.id for group in spares(kit, job) for card in group.cards]
            parts = [part.id for part in all_parts(kit, job)]
        return cards, parts, MARK.findall(page_texts(make(kit, job, "pdf"))[0])

    assert facts("de") == facts("en")
    assert facts("de")[2]


def test_a_job_is_in_its_own_language_whoever_asks():
    job = Job(load_content("lunch-rush"), Options(parts=("contents", "foils")))
    with speaking(catalogues.load("de")):
        asked_in_german = make(get_kit("lunch-rush"), job, "pdf")
    assert asked_in_german == kit_file("lunch-rush", parts=("contents", "foils"))
    zipped = ZipFile(BytesIO(kit_file("lunch-rush", "zip", parts=("contents",), language="es")))
    assert "Antes de imprimir" in page_texts(zipped.read("contents.pdf"))[0]


def test_pictures_of_cards_follow_the_language(written):
    job = Job(load_content("lunch-rush"), Options(cards=("ribs-food-5",), language=pseudo.CODE))
    make(get_kit("lunch-rush"), job, "game-crafter")
    assert written and english_in(text for text, _ in written) == []


def test_text_that_was_set_in_one_language_is_set_again_in_the_next():
    text = bold("1. "), Message("Notes")
    widths = text_width(text, Style()), fit(text, Style(), Size(90, 9)).width
    with speaking(catalogues.load("de")):
        assert text_width(text, Style()) > widths[0]
        assert fit(text, Style(), Size(90, 9)).width > widths[1]


@pytest.mark.parametrize("language", [pseudo.CODE, *REAL])
def test_an_evenings_paper(language, written):
    slips = [Slip(name, [(1, "Lunch Rush", "Bo")]) for name in (*PLAYERS, "Ann", "🙂")]
    with speaking(catalogues.load(language)):
        made = [
            seating_slips("Cy", slips, [TableSign("Bo", "127.0.0.1")], paper="letter"),
            *(certificate("Cy", "5", PLAYERS[:n], [Standing(1, "Ann", "9")]) for n in (1, 2)),
        ]
    assert [fault for pdf in made for fault in faults(pdf)] == []
    assert {PdfReader(BytesIO(pdf)).root_object["/Lang"] for pdf in made} == {language}
    assert not any(set_.splits_a_word for set_ in written.values())
    if language == pseudo.CODE:
        assert english_in((text for text, _ in written), "U") == []


def read(tab):
    labels = re.findall('(?:aria-label|alt|title)="([^"]*)"', tab.html)
    names = "The Game Crafter", "MakePlayingCards", "Tabletop Simulator"
    said = [tab.text, *map(html.unescape, labels)]
    assert english_in(said, *names, *catalogues.own_names().values()) == []
    return tab


@every_kit
def test_the_print_page(referee, game_id, monkeypatch):
    # In this process, which alone knows the made-up language.
    monkeypatch.setattr(Worker, "do", lambda _, task, progress=unwatched: task(progress))
    tab = read(referee.open("page=home").speak(pseudo.CODE).reload(f"page=print&game={game_id}"))
    for tap in (("set", "backs", 1), ("step", "offset_x", -1), ("set", "backs", 3)):
        read(tab.tap(*tap))
    read(read(tab.tap("kit", "full")).tap("open", "cards"))
    card = next(action for _, action in tab.buttons() if action[0] == "card")
    read(tab.tap(*card).tap("open"))
    read(tab.tap("no-cards").tap("parts", "none"))
    read(tab.reload(f"page=print&table={referee.save(new_match(game_id, PLAYERS))}"))


def test_the_kit_follows_the_device_unless_another_language_is_chosen(referee):
    def downloaded():
        token, name = re.search(r'offer/(\w+)/([^"]*)" download>PDF', tab.html).groups()
        return name, page_texts(offered(token).make())[0]

    tab = referee.open(LUNCH).speak("de").tap("kit", "sheet")
    name, words = downloaded()
    assert name == "lunch-rush-de.pdf" and "Deine erste Partie" in words
    assert "Drucke nur einseitig" in tab.press("Español").text
    name, words = downloaded()
    assert name == "lunch-rush-es.pdf" and "Tu primera partida" in words


@every_kit
def test_cards_to_reprint_stay_chosen_when_the_language_changes(referee, game_id):
    tab = referee.open(f"page=print&game={game_id}").tap("open", "cards")
    job = Job(load_content(game_id), Options(first_game=True))
    cards = [card for group in spares(get_kit(game_id), job) for card in group.cards]
    card = next(card for card in cards if card.gist)
    tab.tap("card", card.id, 1).tap("open")
    assert f"reprint: {card.label}" in " ".join(tab.speak("de").speak("en").text.split())


def test_a_refusal_is_in_the_pages_language_whatever_the_kits(referee):
    tab = referee.open(LUNCH).speak("de").press("English").tap("kit", "whole")
    assert "passt nicht auf" in tab.tap("step", "card_thickness", 99).text
