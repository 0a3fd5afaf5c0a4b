"""Nothing of Takeover stays in English, or in the language that it was played in."""

import re
from itertools import islice
from random import Random

import htpy as h
import pytest

from printables.kit import Job
from printables.kits.takeover import KIT
from printables.options import Options
from printables.pdf import kit_pdf
from printables.plan import plan
from referee.core.autoplay import completed, draw
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.dashboard.games.takeover.moments import moments
from referee.experts import get_expert
from referee.games.takeover import GAME
from referee.text import catalogues, speaking
from tests import pseudo
from tests.games.takeover.table import CONTENT, PLAYERS, Table
from tests.matches import any_correction, orders
from tests.printables.reading import page_texts
from tests.pseudo import untranslated
from tests.tabs import plain
from tests.text.names import AS_THEY_ARE

NAMES = (*(player.name for player in PLAYERS), *AS_THEY_ARE[GAME.id])
each_way_to_play = pytest.mark.parametrize(
    "rules",
    [
        {"risky_battles": True, "exact_home": True, "round_limit": 20},
        {"states": "players", "safe_ten": True},
        {"executive": True},
        {"level": "scorekeeper", "executive": True, "round_limit": 10},
    ],
    ids=str,
)


@pytest.fixture(autouse=True)
def _pseudo_language(monkeypatch):
    pseudo.install(monkeypatch.setattr)


def steps(rules):
    """A whole game, with a correction now and then."""
    rng, match = Random(1), Table(4, first=None, **rules).match
    while prompt := match.prompt:
        move = draw(prompt, rng) if rng.random() > 0.1 else any_correction(match, rng)
        if move.kind != "fix-leave" and not refusal(match, move):
            yield (match := completed(match, [move], rng))


def refusal(match, move):
    try:
        match.play(move)
    except IllegalMoveError as error:
        return error
    return ""


def said(match):
    state, prompt, expert = match.state, match.prompt, get_expert(GAME)
    yield from (ruling.words for ruling in match.rulings)
    yield orders(match.previous, match)
    yield plain(str(h.div[[*moments(state, [e for r in match.rulings for e in r.events])]]))
    yield from (words for place, lines in GAME.whereabouts(state) for words in (place, *lines))
    yield prompt.words if prompt else match.outcome.words
    if prompt and state.rules.full and not prompt.weights:
        for move in prompt.moves:
            yield expert.describe(state, prompt.seats[0], move)
            yield expert.effect(state, prompt.seats[0], move)
        yield from (refusal(match, Move(prompt.moves[0].kind, (n,))) for n in (0, 1, "TX", "?"))


def in_english(markup):
    labels = re.findall(r' (?:aria-label|alt|title)="([^"]*)"', markup)
    return untranslated(plain(" ".join([markup, *labels])), *NAMES)


@each_way_to_play
def test_a_game_played_in_one_language_is_read_in_another(rules):
    played_in_english = [*steps(rules)]
    with speaking(pseudo.pseudo()):
        words = " ".join(str(each) for match in played_in_english for each in said(match))
        played_in_pseudo = [*steps(rules)]
    assert untranslated(words, *NAMES) == []
    assert "é" not in " ".join(str(each) for match in played_in_pseudo for each in said(match))


@each_way_to_play
def test_the_screen_at_every_kind_of_question(referee, rules):
    last = {
        match.prompt
        and (match.prompt.kind, match.state.step.cause, len(match.state.step.dice)): match
        for match in steps(rules)
    }
    for match in last.values():
        tablet = referee.tablet(referee.save(match))
        assert in_english(tablet.speak(pseudo.CODE).html) == []
        assert "é" not in tablet.speak("en").text


def test_the_corrections():
    with speaking(pseudo.pseudo()):
        for fix in GAME.own_corrections(Table().state):
            labels = dict(fix.choices).values() if isinstance(fix.choices, tuple) else ()
            assert in_english(" ".join(map(str, (fix.topic, fix.subject, *labels)))) == []


@pytest.mark.parametrize("page", ["new", "rules", "calculator"])
def test_the_pages_about_it(referee, page):
    tab = referee.open(f"page={page}&game=takeover")
    assert GAME.title in tab.text
    assert in_english(tab.speak(pseudo.CODE).html) == []


def test_the_guide(referee):
    tablet = referee.open().press(f"Learn to play {GAME.title}").speak(pseudo.CODE)
    for lesson in GAME.guided_game().lessons:
        assert in_english(tablet.html) == []
        tablet.play(lesson.moves[0])
    assert referee.match(tablet.seen["table"]).outcome and in_english(tablet.html) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", [*catalogues.codes()[1:], pseudo.CODE])
def test_its_own_printed_parts_fit_and_are_translated(code):
    *_, midway = islice(steps({"executive": True, "exact_home": True}), 60)
    options = Options(
        language=code, parts=("game-sheet", "board", "pieces", "takeout", "reference")
    )
    text = " ".join(page_texts(kit_pdf(plan(KIT, Job(CONTENT, options, midway.state)))))
    assert "Whataburger" in text and "Grand Opening" not in text
    assert code != pseudo.CODE or untranslated(text, *NAMES) == []
