"""The pocket's own words, its ready-read languages and its choice of kits."""

import html
import json
import re
import shutil
from collections import Counter

import pytest

from referee.dashboard.carriers.pocket import kits, languages
from referee.dashboard.carriers.pocket.app import Pocket
from referee.dashboard.carriers.pocket.python_files import WEB
from referee.editions import load_content
from referee.text import catalogues
from tests import pseudo
from tests.tabs import Tab, plain

ORDERS = [*kits.orders("lunch-rush", "", load_content("lunch-rush"))]


class InPocket(Tab):
    def __init__(self, folder, listed):
        self.pocket = Pocket(str(folder), json.dumps({"editions": {}, "kits": listed}))
        super().__init__()

    def send(self, message):
        self.pocket.take(json.dumps(message))

    def next_frame(self):
        return self.receive(json.loads(self.pocket.draw()))


@pytest.fixture
def tab(tmp_path):
    about = {"game": "lunch-rush", "edition": "", "mark": "", "sheets": 2, "work": "", "bytes": 1}
    listed = [
        {**about, **order.choices, "language": code, "name": "", "file": f"{code}.pdf"}
        for order in ORDERS
        for code in [order.language, *[pseudo.CODE] * (order.language == "en")]
    ]
    opened = InPocket(tmp_path, listed)
    yield opened
    opened.pocket.close()


def test_no_word_of_its_own_is_left_in_english(tab, monkeypatch):
    def left():
        labels = re.findall('(?:aria-label|alt|title)="([^"]*)"', tab.html)
        words = " ".join([plain(tab.html), *map(html.unescape, labels)])
        return pseudo.untranslated(words, *catalogues.own_names().values())

    pseudo.install(monkeypatch.setattr)
    monkeypatch.setattr(tab.pocket._room.store.history, "played_since", lambda _: (3, 0))
    for facts in (
        {"is_private": True, "offline": "ready"},
        {"is_safari_tab": True, "offline": "missing"},
        {"is_installed": True, "offline": "unable"},
        {},
    ):
        tab.pocket.know(json.dumps(facts))
        assert tab.speak(pseudo.CODE).html.count("banner row advice") > 1 and left() == []
    assert pseudo.untranslated(tab.pocket.download("nothing")) == []
    assert "xx.pdf" not in tab.reload("page=print").html and left() == []
    for sides in ("one-sided", "two-sided"):
        assert "xx.pdf" in tab.tap("set", "sides", sides).html and left() == []


def test_every_sentence_in_its_scripts_is_a_message():
    for path in WEB.glob("*.js"):
        assert re.findall(r'(?<!_\()"[A-Z][a-z]+ [^"]*[.…]"', path.read_text("utf-8")) == []


def test_the_print_page_offers_only_the_kits_that_there_are(tab):
    tab.reload("page=print").press("US Letter", "Low ink", "No, one-sided")
    for code, papers in (("de", {"a4"}), ("es", {"a4", "letter"})):
        offered = [action[1:] for _, action in tab.speak(code).buttons() if action[0] == "set"]
        assert {value for name, value in offered if name in ("paper", "ink")} == {"colour", *papers}
        assert re.findall(r"\w+\.pdf", tab.html) == [f"{code}.pdf"]
    assert re.search('aria-pressed="true"[^>]*>Low ink', tab.speak("en").html)


def test_spanish_and_german_together_have_fewer_kits_than_english():
    made = Counter(order.language for order in ORDERS)
    assert 0 < made["es"] + made["de"] < made["en"]


def test_a_kit_is_printed_again_when_its_own_catalogues_change(monkeypatch):
    before, read = {c: kits.print_shop_digest(c) for c in ("en", "es", "de")}, kits.read_source
    monkeypatch.setattr(kits, "read_source", lambda p: read(p) + b"#" * p.match("de/common.po"))
    assert [code for code in before if kits.print_shop_digest(code) != before[code]] == ["de"]


def test_a_new_language_comes_ready_read_with_its_name_and_plural_rule(tmp_path, monkeypatch):
    folder = tmp_path / "referee/text/languages"
    (folder / "fr").mkdir(parents=True)
    (folder / "fr/common.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
        'msgctxt "this language\'s own name"\nmsgid "English"\nmsgstr "Français"\n\n'
        'msgctxt "script"\nmsgid "Loading"\nmsgstr "Chargement"\n',
        "utf-8",
    )
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    for name in ("codes", "load", "_own_name"):
        monkeypatch.setattr(catalogues, name, getattr(catalogues, name).__wrapped__)
    ready, plates = languages.ready("fr"), languages.name_plates()
    shutil.rmtree(folder / "fr")
    (folder / "fr").mkdir()
    for name, data in plates.items():
        (tmp_path / name).write_bytes(data)
    catalogues.ready_read("fr").write_bytes(ready.catalogue)
    french = catalogues.best_for("fr-CA")
    assert catalogues.own_names() == {"en": "English", "fr": "Français"}
    assert [*map(french.plural, (0, 1, 2))] == [0, 0, 1]
    assert french.translations["Loading", "script"] == ready.scripts["Loading"] == "Chargement"
