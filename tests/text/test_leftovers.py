"""Marauding Leftovers in another language: nothing is left in English, and nothing is stored."""

import html
import re
from itertools import chain, islice

import pytest

from printables.kits.leftovers import entries
from referee.core.dice import die
from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.editions import load_content
from referee.editions.reader import built_in
from referee.games.leftovers import GAME
from referee.games.leftovers.names import called, numbered, suggestions
from referee.text import speaking
from referee.text.catalogues import codes, load
from tests import pseudo
from tests.dashboard.conftest import referee, restart
from tests.games.leftovers.table import SALAD, TOP, SetUp, Table
from tests.matches import steps
from tests.printables.kits.leftovers.printing import text_of
from tests.server import new_match
from tests.tabs import plain
from tests.text.names import AS_THEY_ARE

__all__ = ["referee", "restart"]
NAMES = ("Ann", "Bo", "Cy")
CONTENT = load_content(GAME.id)
TABLES = {
    "usual": {},
    "secret": {"secret_armies": True},
    "first": {"first_game": True},
    "tweaked": {"even_shelves": True, "kept_sixes": True, "halve_again": True, "roll_it_out": True},
}


@pytest.fixture(autouse=True)
def _offered(monkeypatch):
    pseudo.install(monkeypatch.setattr)


def english_in(*words):
    return pseudo.untranslated(" ".join(map(str, words)), *NAMES, *AS_THEY_ARE[GAME.id])


def on(tab):
    markup = tab.html + (tab.frame.get("moment") or "")
    spoken = re.findall('(?:aria-label|alt|title)="([^"]*)"', markup)
    return english_in(plain(markup), *map(html.unescape, spoken), tab.notice or "")


@pytest.mark.parametrize("table", TABLES)
def test_a_game_played_in_english_reads_in_another_language(table):
    game = [*steps(new_match(GAME.id, NAMES, **TABLES[table]), style="bold")]
    last = game[-1]
    words = [match.prompt.words for match in game[:-1]] + [last.outcome.words]
    for ruling in (ruling for match in game for ruling in match.rulings):
        words += ruling.words, *(ruling.whisper or ())[1:]
    for fix in GAME.corrections(game[-20].state):
        labels = [label for _, label in fix.choices] if isinstance(fix.choices, tuple) else []
        words += fix.topic, fix.subject, *labels
    with speaking(pseudo.pseudo()):
        assert english_in(*words) == []


def test_a_game_played_in_another_language_is_the_same_game():
    def record():
        return [(m.entry, m.rulings, m.state) for m in islice(steps(new_match(GAME.id)), 150)]

    with speaking(pseudo.pseudo()):
        abroad = record()
    assert abroad == record()


@pytest.mark.parametrize("table", ["usual", "secret"])
def test_each_kind_of_question_and_every_pick_is_translated(referee, table):
    match = new_match(GAME.id, NAMES, **TABLES[table]).play(Tabletop.KIT.move)
    latest = {step.prompt and step.prompt.kind: step for step in steps(match, style="bold")}
    assert latest.keys() >= {"shelf", "stock", "army", "action", "offence", "taint", None}
    for step in latest.values():
        saved = referee.save(step)
        tab = referee.phone(saved, step.prompt.seats[0] if step.prompt else 0).speak("xx")
        assert on(tab) == []
        for pick in _picks(tab):
            for further in _picks(tab.tap(*pick)):
                assert on(tab) == on(tab.tap(*further)) == []


def _picks(tab):
    """The last of each kind."""
    return {(*action[:2],): action for _, action in tab.buttons() if action[0] == "pick"}.values()


def test_the_guide_is_translated_with_its_moments(referee):
    tab = referee.open("page=home").tap("learn", GAME.id).speak("xx")
    for _lesson in GAME.guided_game().lessons:
        assert on(tab) == []
        tab.tap("roll")
    assert referee.match(tab.seen["table"]).outcome and on(tab) == []


def test_the_rules_and_the_calculator_are_translated(referee):
    for address in ("rules", "calculator"):
        tab = referee.open(f"page={address}&game=leftovers").speak("xx")
        assert on(tab) == []
    assert on(tab.tap("pick", "food", "fruit", "sour", "sour")) == []


@pytest.mark.parametrize(
    "typed", ["Mine", "sour", "bread", "Gerald the Great", "Sir Cumference II"]
)
def test_a_typed_name_is_never_translated(typed):
    with speaking(pseudo.pseudo()):
        assert called(CONTENT, typed) == typed


def test_a_suggested_name_is_stored_in_english_and_read_in_any_language(referee):
    table = Table("bread", "bread")
    tab = referee.tablet(saved := referee.save(table.match)).speak("xx")
    tab.play(Move("explore", (0,))).play(die(3))
    tab.tap(*next(action for _, action in tab.buttons() if "fix-food-name" in action))
    assert referee.match(saved).state.foods[0].name == "Gerald the cheese"
    assert "Gerald" not in tab.text and "Gerald the cheese" in tab.speak("en").html


def test_a_translated_name_is_not_offered_for_editing(referee):
    table = Table(SALAD, "bread")
    food = table.fresh(TOP)
    tab = referee.tablet(referee.save(table.match)).tap("pick", "rename", food)
    assert 'value="Cottage cheese"' in tab.html
    assert not re.search('<input[^>]*value="[^"]', tab.speak("xx").html)


def test_every_name_that_the_referee_gives_is_translated():
    state = SetUp(content=CONTENT).stock().state
    foods = [
        state.foods[0]._replace(id=nth, name=row.name, group=row.group)
        for nth, row in enumerate(CONTENT.names)
    ]
    names = [numbered(name, 4) for food in foods for name in suggestions(state, food)]
    with speaking(pseudo.pseudo()):
        assert english_in(*(called(CONTENT, name) for name in names)) == []


PARTS = ("reference", "card-guide", "armies", "worksheet", "inventory", "board", "tokens")


@pytest.mark.slow
@pytest.mark.parametrize("code", [*codes()[1:], pseudo.CODE])
@pytest.mark.parametrize("is_tweaked", [False, True])
def test_the_kit_fits_its_words(code, is_tweaked):
    """A page refuses words that do not fit."""
    switches = (rule.id for rule in GAME.house_rules if rule.values == (False, True))
    rules = {rule: True for rule in switches if rule != "first-game"} | {"target": 500}
    text = text_of(*PARTS, language=code, house_rules=(*rules.items(),) * is_tweaked)
    assert code != pseudo.CODE or english_in(text) == []


def test_an_inventory_of_a_game_in_progress_is_translated():
    game = steps(new_match(GAME.id, NAMES, secret_armies=True), style="bold")
    match = [step for step in game if step.prompt and step.prompt.kind == "offence"][-1]
    view = GAME.view(match.state, 0)
    with speaking(pseudo.pseudo()):
        rows = [entries.entry(view, food)[:4] for food in view.foods]
        assert english_in(entries.notes(view), *chain(*rows), *entries.tally(view, 0)) == []
    assert english_in(text_of("inventory", view=view, language=pseudo.CODE)) == []


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("version", [1, 2])
def test_no_two_foods_come_to_share_a_name(code, version):
    content = built_in(GAME.id, version).content
    with speaking(load(code)):
        assert len({*map(str, content.food_names.values())}) == len(content.food_names)
