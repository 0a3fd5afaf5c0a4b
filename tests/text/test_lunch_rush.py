"""Lunch Rush has no word that escapes translation, and no language leaks into another."""

import html
import re
from random import Random

import pytest

from printables.catalogue import decks
from printables.formats import make
from printables.kit import Job
from printables.kits.lunch_rush import KIT
from printables.options import Options
from referee.core.autoplay import completed, draw
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.pieces import shifts
from referee.experts import get_expert
from referee.games.lunch_rush import GAME
from referee.text import speaking
from referee.text.catalogues import codes
from tests import pseudo
from tests.games.lunch_rush.table import CONTENT, NAMES, Scorekeeper, setup_for
from tests.games.lunch_rush.test_conformance import TABLES
from tests.printables.checks import faults
from tests.printables.reading import page_texts
from tests.tabs import Referee, plain


@pytest.fixture
def referee(tmp_path, monkeypatch):
    pseudo.install(monkeypatch.setattr)
    return Referee(tmp_path)


def untranslated(*words):
    return pseudo.untranslated(" ".join(map(str, words)), *NAMES)


def untranslated_on(tab):
    markup = tab.html + (tab.frame["moment"] or "")
    labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', markup)
    return untranslated(plain(markup), *map(html.unescape, labels))


def lunch(table):
    """Each step of a random one, which is not called off early."""
    rng, match = Random(1), Match.begin(GAME, setup_for(**TABLES[table]))
    while prompt := match.prompt:
        yield match
        move = draw(prompt, rng)
        while move.kind in ("end", "last") and len(match.state.visits) < 12:
            move = draw(prompt, rng)
        match = completed(match, [move], rng, lambda asked: asked.kind == "hunger")
    yield match


def all_said(match, strays):
    """Whatever the rules have to say now, and about moves that were legal at another time."""
    state = match.state
    yield from (ruling.words for ruling in match.rulings)
    yield (match.prompt or match.outcome).words
    for place, pieces in GAME.whereabouts(state):
        yield from (place, *pieces)
    fixes = [fix for fix in GAME.own_corrections(state) if not match.outcome]
    yield from (fix.topic for fix in fixes)
    for move in (*strays, *(fix.move(fix.current) for fix in fixes if fix.current is not None)):
        try:
            after, ruling = GAME.apply(state, move)
        except IllegalMoveError as error:
            # One that is garbled is quoted as it came.
            yield from [] if f"“{move}”" in str(error) else error.args
        else:
            yield ruling.words
            for was, now in ((state, after), (after, state)):
                yield from GAME.orders(now, shifts(GAME.pieces(was), GAME.pieces(now)))


@pytest.mark.parametrize("table", TABLES)
def test_a_lunch_played_in_english_is_read_in_another_language(table):
    steps, rng = list(lunch(table)), Random(1)
    moves = [move for match in steps[:-1] for move in match.prompt.moves]
    said = [words for match in steps for words in all_said(match, rng.sample(moves, 4))]
    with speaking(pseudo.pseudo()):
        assert untranslated(*said) == []


def test_a_lunch_played_in_another_language_is_read_in_english():
    with speaking(pseudo.pseudo()):
        theirs = [match.rulings for match in lunch("full, restaurants")]
    assert theirs == [match.rulings for match in lunch("full, restaurants")]


def test_the_expert_names_every_move_for_whoever_reads_the_review():
    expert, said = get_expert(GAME), []
    for match in (step for step in lunch("dealt") if step.prompt and step.prompt.private):
        seat = match.prompt.seats[0]
        view = GAME.view(match.state, seat)
        for move in match.prompt.moves:
            said += expert.plan(view, seat, move), expert.effect(view, seat, move)
    with speaking(pseudo.pseudo()):
        assert said and untranslated(*said) == []


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_screen_of_a_lunch(referee, table):
    first, *later = lunch(table)
    saved = referee.save(first)
    tablet = referee.tablet(saved).speak(pseudo.CODE)
    seen = {*untranslated_on(tablet)}
    if first.state.rules.dealt:
        for match in later[::5]:
            seat = match.prompt.seats[0] if match.prompt else 0
            seen |= {*untranslated_on(referee.phone(referee.save(match), seat).speak(pseudo.CODE))}
    else:
        for match in later:
            assert not tablet.play(*match.entry).notice
            seen |= {*untranslated_on(tablet)}
        assert "é" not in referee.tablet(saved).text
    assert seen == set()


def test_the_calculator_and_the_rules(referee):
    for address in ("page=calculator&game=lunch-rush", "page=rules&game=lunch-rush"):
        english = referee.open(address).text
        tab = referee.open(address).speak(pseudo.CODE)
        assert untranslated_on(tab) == [] and referee.open(address).text == english
    tab.reload("page=calculator&game=lunch-rush")
    assert untranslated_on(tab.tap("pick", 2, 6, *range(14, 20))) == []


def test_the_guide():
    english = GAME.guided_game()
    with speaking(pseudo.pseudo()):
        lessons = GAME.guided_game().lessons
    assert untranslated(*(lesson.text for lesson in lessons)) == []
    assert [lesson.moves for lesson in lessons] == [lesson.moves for lesson in english.lessons]


def test_cards_keep_their_ids_in_every_language():
    english = [card.id for deck in decks(KIT, Job(CONTENT)) for card in deck.cards]
    with speaking(pseudo.pseudo()):
        cards = [card for deck in decks(KIT, Job(CONTENT)) for card in deck.cards]
    assert [card.id for card in cards] == english
    assert untranslated(*(words for card in cards for words in (card.name, card.note))) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", codes()[1:])
def test_the_cards_and_the_score_pad_fit_their_paper(code):
    played = Scorekeeper().customer(0, 4, 0).play("walked-out").state
    parts = (*(deck.id for deck in decks(KIT, Job(CONTENT))), "score-pad")
    options = Options(parts=parts, backs="none", language=code)
    pdf = make(KIT, Job(CONTENT, options, played), "pdf")
    assert faults(pdf) == []
    assert "Zombie Burger" not in " ".join(page_texts(pdf))
