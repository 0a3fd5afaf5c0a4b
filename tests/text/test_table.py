"""What all games share, in the reader's language: the play screen, its notes and the review."""

import re
from datetime import datetime
from itertools import islice

import pytest

from referee.core.computers import Computer, seating
from referee.core.corrections import CALL, CONCEDE, RENAME
from referee.core.dice import die
from referee.core.log import entry_words
from referee.core.moves import Move
from referee.core.pieces import shifts
from referee.editions import load_content
from referee.games import PACKAGES
from referee.store.entries import EntryRow, Maker
from referee.store.restore_backup import restore
from referee.text import Message, Name, call_them, sentences, speaking, term
from referee.text.catalogues import load
from referee.text.dates import day, day_and_time, day_in_full
from referee.text.stored import packed, unpacked
from tests import pseudo
from tests.matches import played, steps
from tests.server import new_match
from tests.store.saving import download
from tests.tabs import Referee, plain

NAMES = "Ann", "Bo", "Chip"
RULES = {"lunch-rush": {"level": "full", "dealt": True}, "takeover": {"executive": True}}
ALI = "علي 2"
_BRANDS = [chain.name for chain in load_content("takeover").chains]
_DIALOGS = "menu", "computers", "tabletop", "concede", "orders", "check", "log", "phones", "fix"
each_game = pytest.mark.parametrize("game", PACKAGES)


@pytest.fixture(autouse=True)
def _made_up(monkeypatch):
    pseudo.install(monkeypatch.setattr)


def begun(game, names=NAMES):
    return new_match(game, names, **RULES.get(game, {}))


def english_on(tab):
    markup = re.sub('<small class="address">.*?</small>', "", tab.html + tab.frame["moment"])
    labels = re.findall('(?:aria-label|alt|title|data-versus)="([^"]*)"', markup)
    text = plain(" ".join((markup, *labels, tab.notice, tab.frame["announce"])))
    codes = re.findall(r"\b[A-Z]{1,2}\d*\b", text)  # Of states, slots and cards.
    return pseudo.untranslated(text, *NAMES, *_BRANDS, *codes)


def every_dialog(tab):
    for name in _DIALOGS:
        yield tab.tap("open", name)
    for action in [action for _, action in tab.buttons() if action[:2] == ["open", "fix"]]:
        yield tab.tap(*action)
        yield tab.tap(*action, 0)
    yield tab.tap("open", "help", "undo")
    yield tab.tap("open")


def reviewed(tab):
    while tab.frame["is_unfinished"]:
        tab.reload()
    return tab


@each_game
def test_a_table_has_no_english_on_any_device(referee, game):
    match = played(begun(game).play(seating(2, Computer("easy"))), 30)
    table = referee.save(match.after(22))
    tablet = referee.tablet(table)
    # In English first, so that whatever is kept from it would show.
    for step in [*match.backwards()][:8][::-1]:
        saved = referee.room.store.games.load(table)
        referee.room.store.games.add(saved, step, [EntryRow.of(step, Maker(None, True))])
        tablet.reload()
    phone = referee.phone(table, 0)
    tablet.reload().tap("undo").tap("peek", 0)
    for tab in every_dialog(tablet.speak("xx")):
        assert english_on(tab) == []
    assert english_on(phone.speak("xx")) == english_on(phone.tap("open", "menu")) == []
    assert english_on(phone.tap("sit")) == english_on(phone.tap("sit", 1)) == []
    assert english_on(tablet.reload()) == []
    assert english_on(tablet.tap("begin-fix", 5)) == english_on(tablet.tap("open", "review")) == []
    assert english_on(tablet.tap("drop-fix").play(Move(CALL, ("now",)))) == []
    for address in "tv=1", "step=9":
        assert english_on(tablet.reload(f"page=table&table={table}&{address}")) == []


@each_game
def test_the_rules_and_the_calculator_have_no_english(referee, game):
    for page in "rules", "calculator":
        assert english_on(referee.open(f"page={page}&game={game}").speak("xx")) == []


@pytest.mark.slow
@each_game
def test_a_review_made_in_english_is_read_in_another_language(referee, game):
    match = played(begun(game, NAMES[:2]), 90, style="random")
    table = referee.save(match if match.outcome else match.play(Move(CALL, ("now",))))
    tab = reviewed(referee.open(f"page=review&table={table}"))
    retry = next(action for words, action in tab.buttons() if words == "Try it again")
    assert english_on(tab.speak("xx")) == [] and not tab.frame["is_unfinished"]
    assert english_on(tab.tap(*retry)) == english_on(tab.tap("pick", "suggest")) == []
    assert english_on(tab.tap(*next(a for _, a in tab.buttons() if a[0] == "play"))) == []


@each_game
def test_a_renamed_player_has_the_new_name_everywhere(referee, game):
    table = referee.save(played(begun(game, ("Zebedee", "Bo")), 40, style="random"))
    tablet = referee.tablet(table)
    referee.phone(table, 0).tap("sit")
    before = tablet.reload().tap("open", "log").text.count("Zebedee")
    tablet.play(Move(RENAME, (0, "Yolanda")))
    assert tablet.tap("open", "log").text.count("Yolanda") >= before > 5
    texts = [tablet.text, tablet.tap("begin-fix", 30).text]
    tablet.tap("drop-fix").play(Move(CALL, ("now",)))
    texts.append(tablet.reload(f"page=table&table={table}&step=35").text)
    texts.append(reviewed(tablet.reload(f"page=review&table={table}")).text)
    for text in texts:
        assert "Yolanda" in text
        assert re.findall(".{0,30}Zebedee(?! is now called Yolanda).{0,30}", text) == []


def test_undo_names_a_player_as_they_are_called_now(referee):
    match = new_match("takeover").replay([(die(5),), (die(2),), (Move(RENAME, (0, "Di")),)])
    tablet = referee.tablet(referee.save(match)).play(die(2))
    (label,) = (words for words, action in tablet.buttons() if action == ["undo"])
    assert "Di" in label and "Ann" not in label


def test_two_devices_read_one_note_each_in_its_own_language(referee):
    table = referee.save(new_match("takeover").replay([(die(5),), (die(2),)]))
    ann, bo = referee.phone(table, 0).speak("es"), referee.phone(table, 1).speak("de")
    referee.room.store.notes.add(table, 1, "tablet", "An earlier release wrote {this}.")
    tablet = referee.tablet(table).press("Log", "Fix entry 2").play(die(3))
    tablet.press("Review", "Keep this fix")
    assert "El anfitrión corrigió la entrada 2." in ann.reload().text
    assert "Der Gastgeber hat Eintrag 2 korrigiert." in bo.reload().text
    assert "An earlier release wrote {this}." in bo.tap("open", "log").text


def test_a_backup_restored_twice_brings_each_note_once(referee, tmp_path):
    store, words = referee.room.store, Message("{name} passes.", name=Name("Bo", 1))
    table = referee.save(played(new_match("takeover"), 5))
    store.notes.add(table, 3, "tablet", words)
    other = Referee(tmp_path / "other").room
    for _ in range(2):
        restore(other.store, download(store))
    assert [note.words for note in other.store.notes.of(table)] == [words]
    other.close()


def test_a_stored_message_keeps_its_names_terms_and_numbers():
    names = [Name("Ann", 0), Name("Bo", 1)]
    wins = Message("{winners} {winners:wins|share the win} with {score}.", winners=names)
    words = sentences(wins.having(score=Message("{n:# round|# rounds}", n=2)), term("{x}"), "Hi.")
    assert unpacked(packed(words)) == words
    with speaking(load("es")):
        call_them(["Ann", "Di"])
        assert (
            str(unpacked(packed(words))) == "Ann y Di comparten la victoria con 2 rondas. {x} Hi."
        )


@each_game
def test_orders_and_entries_that_are_stored_lose_nothing(game):
    for step in islice(steps(new_match(game, NAMES), style="random"), 200):
        rules = step.game
        was, now = (rules.view(each.state, None) for each in (step.previous, step))
        orders = rules.orders(now, shifts(rules.pieces(was), rules.pieces(now)))
        for words in (*orders, entry_words(step, None)):
            stored = packed(words)
            with speaking(pseudo.pseudo()):
                call_them(["Di", "Ed", "Flo"])
                assert str(unpacked(stored)) == str(words)


def test_what_a_german_table_saves_is_what_an_english_one_would(referee):
    tables = [referee.save(new_match("takeover")) for _ in range(2)]
    for table, code in zip(tables, ("en", "de"), strict=True):
        tablet = referee.tablet(table).speak(code)
        for move in (*map(die, (5, 2, 2)), Move(RENAME, (0, "Di")), Move(CONCEDE, (1,))):
            assert tablet.play(move).notice == ""
    english, german = (referee.room.store.games.rows(table) for table in tables)
    assert [row.said for row in german.played] == [row.said for row in english.played]
    assert german.summary.reason == english.summary.reason


@pytest.mark.parametrize("text", ["", "12", '"Hi"', "{}", '{"message": ["{lost}", "", {}]}'])
def test_what_is_no_stored_message_shows_as_it_is(text):
    assert unpacked(text) == text


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["5 Jan 2026", "5 January 2026", "5 Jan 2026, 09:30"]),
        ("es", ["5 ene 2026", "5 de enero de 2026", "5 ene 2026, 09:30"]),
        ("de", ["5. Jan. 2026", "5. Januar 2026", "5. Jan. 2026, 09:30"]),
    ],
)
def test_a_day_is_written_as_its_reader_would(code, written):
    when = datetime(2026, 1, 5, 9, 30)
    with speaking(load(code)):
        assert [str(way(when)) for way in (day, day_in_full, day_and_time)] == written


@each_game
def test_a_right_to_left_name_is_isolated_whole_or_has_an_element_to_itself(referee, game):
    match = played(begun(game, (ALI, "Bo")), 60)
    table = referee.save(match)
    pages = [tab.html for tab in every_dialog(referee.tablet(table))]
    for step in range(match.number):
        tab = referee.open(f"page=table&table={table}&step={step}")
        pages += tab.html, tab.frame["moment"]
    referee.tablet(table).play(Move(CALL, ("now",)))
    pages.append(reviewed(referee.open(f"page=review&table={table}")).html)
    pages += (referee.open(f"page={page}").html for page in ("home", "history", "league"))
    texts = {text for page in pages for text in re.findall(">([^<]+)<", page) if ALI[:3] in text}
    bare = {re.sub("\u2068[^\u2069]*\u2069", "", text).strip() for text in texts}
    assert {text for text in bare if ALI[:3] in text} == {ALI}
