"""The pages around the table, in the made-up language."""

import html
import json
import re
from datetime import date

import pytest

from referee.core.characters import CALLED
from referee.core.corrections import CONCEDE
from referee.core.moves import Move
from referee.dashboard import tab as tabs
from referee.dashboard.pages.downloads import download_at
from referee.editions.library import earlier_printings
from referee.editions.reader import built_in
from referee.games import PACKAGES, get_game
from referee.play.alone import start_special
from referee.store.backups import back_up
from referee.text import catalogues
from referee.text.figures import ordinal
from tests import pseudo
from tests.dashboard.conftest import referee, restart
from tests.evening.organising import NAMES, evening_id, now, planned, started, tablet_at
from tests.league.games import finish, seat
from tests.server import Server
from tests.store.saving import KINDS, called, game, save_entry, spoil_page, tamper
from tests.tabs import TABLET, plain
from tests.wire import fetch

__all__ = ["referee", "restart"]


@pytest.fixture(autouse=True)
def made_up(monkeypatch):
    pseudo.install(monkeypatch.setattr)


def read(tab, *names):
    """Fails on any English that is shown or said. Paths and links are not words."""
    labels = re.findall('(?:aria-label|alt|title)="([^"]*)"', tab.html)
    said = (tab.frame[part] for part in ("notice", "warning", "announce"))
    text = re.sub(
        r"\S*[/\\]\S+|\S+\.zip", "", " ".join([tab.text, *map(html.unescape, labels), *said])
    )
    assert pseudo.untranslated(text, *NAMES, *CALLED, *names) == []
    return tab


def at(referee, address=""):
    return referee.open(address).speak(pseudo.CODE)


def test_every_page_of_a_new_referee(referee):
    for page in ("home", "alone", "backups", "disagreements", "league", "record", "evenings"):
        read(at(referee, f"page={page}"))
    for shelf in ("finished", "playing", "paper", "deleted"):
        read(at(referee, f"page=history&shelf={shelf}"))
    for lost in ("page=table&table=0", "page=evening&id=0", "page=record&id=0"):
        read(at(referee, lost))


@pytest.mark.parametrize("game_id", PACKAGES)
def test_set_up(referee, game_id):
    referee.save(game(3))
    sides = get_game("takeover").sides(built_in("takeover").content)
    names = *(chain.name for chain in sides), *earlier_printings(game_id)
    tab = read(at(referee, f"page=new&game={game_id}"), *names)
    for tap in (["add"], ["add-computer"], ["choose-side", 0], ["tabletop", "kit"], ["kit", "V1"]):
        read(tab.tap(*tap), *names)
    read(tab.tap("another-kit"), *names).tap("start")
    unnamed = referee.match(tab.seen["table"]).standings[0].name
    assert pseudo.untranslated(unnamed) == []
    assert unnamed not in dict(at(referee, "page=new").buttons())


def test_past_games_and_the_bin(referee):
    tables = [referee.save(called(game(60, kind))) for kind in KINDS]
    referee.save(game(10**6)), referee.save(game(9)), referee.save(called(game(0)))
    referee.save(game(30).play(Move(CONCEDE, (0,))))
    read(at(referee))
    read(at(referee, "page=history&shelf=playing"))
    tab = read(read(at(referee, "page=history")).tap("delete", tables[0], 0))
    read(tab.reload("page=history&shelf=deleted"))
    read(read(tab.tap("open", "empty")).tap("empty-bin", 10**15))


def test_playing_alone(referee):
    store = referee.room.store
    saved = store.games.load(start_special(store, date.today(), "Ann"))
    read(at(referee, "page=alone"))
    save_entry(store, saved.id, saved.revision, (Move(CONCEDE, (0,)),))
    assert "<svg" in read(at(referee, "page=alone")).html


def test_backups_refusals_and_copies_that_disagree(referee, tmp_path):
    tables = [referee.save(called(game(20, players=(name, "Bo")))) for name in ("Ann", "Cy")]
    tab, file = read(at(referee, "page=backups").tap("back-up")), tmp_path / "file"
    backup = download_at(referee.room, TABLET, "backup").data
    for table in tables:
        referee.tablet(table).tap("undo")
    for action, data in (
        *(("import", data) for data in (b"", b"{", b"[]", b"words", backup)),
        *(("restore-file", data) for data in (b"words", backup)),
    ):
        file.write_bytes(data)
        tab._upload = tabs.Upload("file", file)
        read(tab.tap(action), "JSON")
    assert tab.frame["page"] == "disagreements"
    read(at(referee))


def test_trouble_that_an_english_reader_met_first(referee, restart):
    table, folder = referee.save(game(9)), referee.room.folder
    back_up(referee.room.store)
    tamper(folder, "UPDATE entries SET digest = 'other' WHERE number = 5")
    tab = at(referee := restart(), f"page=table&table={table}")
    # The log of a game that no longer replays is as it was stored.
    assert pseudo.untranslated(plain(tab.html.partition('<ol class="log"')[0]), *NAMES) == []
    referee.room.close()
    spoil_page(folder, "games")
    referee = restart()
    assert "are damaged" in referee.open().text
    read(read(at(referee)).tap("recover"))


def test_a_warning_is_in_each_hosts_own_language(referee):
    referee.save(game(3))
    (referee.room.folder / "backups").write_text("in the way")
    with pytest.raises(FileExistsError) as why:
        (referee.room.folder / "backups").mkdir()
    assert "No backup could be made" in referee.open("page=backups").tap("back-up").frame["warning"]
    assert read(at(referee), *str(why.value.strerror).split()).frame["warning"]


def test_the_league_and_results_on_paper(referee):
    store = referee.room.store
    finish(store, "Ann", "Bo", seat("Cy", -9, computer=True), on="2024-05-01")
    finish(store, "Anna", "Bo", seat("Di", -9, left=True), kind="leftovers")
    tab = read(at(referee, "page=record").tap("save", **{"name-0": "Ann", "name-1": "Bo"}), "Anna")
    assert read(tab.tap("place", 0, 1).tap("save")).frame["page"] == "history"
    for view in ("standings", "rivals", "games", "names&name=ann"):
        read(tab.reload(f"page=league&view={view}"), "Anna")
    for other in ("Bo", "Anna"):
        read(tab.tap("merge", other, "Ann"), "Anna")
    assert pseudo.CODE in tab.reload("page=league").frame["charts"].split()
    for days in ({"first": "1"}, {"first": "1900-01-01"}, {"last": "2001-01-01"}):
        read(tab.tap("dates", **days))


def test_an_evening_from_its_plan_to_its_champion(referee):
    tab = read(started(referee, NAMES[:8]).speak(pseudo.CODE))
    for dialog in (["codes", 1], ["codes", 0], ["person", "Ann"], ["title"], ["round", 2], []):
        read(tab.tap("open", *dialog))
    for tap in (["arrive", "Ann"], ["seat", 2], ["clock", 0], ["leave", "Bo"]):
        read(tab.tap(*tap))
    read(at(referee)), read(tablet_at(referee, 0).speak(pseudo.CODE))
    for table in now(referee).evening.round.tables:
        read(at(referee, f"page=record&id={table.identity}")).tap("place", 0, 1).tap("save")
    read(tab.tap("seat", 2)), read(tablet_at(referee, 1).speak(pseudo.CODE))
    assert "<svg" in read(tab.tap("end", 2).tap("open", "round", 2).tap("drop-round")).html
    read(at(referee, "page=evenings").tap("delete", evening_id(tab), 0))


def test_an_evenings_name_follows_the_reader_until_it_is_renamed(referee):
    tab = planned(referee).speak(pseudo.CODE)
    tab.tap("title", title=html.unescape(re.search("<h1>(.*?)</h1>", tab.html)[1]))
    assert "The Food Court Cup" in referee.open("page=evenings").text
    assert "Pie Night" in tab.tap("title", title="Pie Night").text


def test_the_workshop_is_in_english_and_the_next_page_is_not(referee):
    tab = at(referee)
    for page in ("lab", "editions"):
        assert tab.tap("go", page).text == referee.open(f"page={page}").text
        assert tab.frame["language"] == "en"
    assert read(tab.tap("go", "home")).frame["language"] == pseudo.CODE


def test_the_scripts_words_are_sent_once_for_each_language(referee):
    tab = at(referee)
    assert pseudo.untranslated(tab.frame["words"]["Sending…"]) == []
    assert "words" not in tab.tap("go", "league").frame and "words" not in tab.reload().frame


@pytest.mark.parametrize(
    ("chosen", "locales", "code"),
    [("", ["tlh", "xx-YY", "en"], "xx"), ("", ["en-GB", "xx"], "en"), ("en", ["xx"], "en")],
)
def test_a_device_follows_its_browser_unless_it_has_chosen(referee, chosen, locales, code):
    answer = tabs.Tab(referee.venue, TABLET).answer(tabs.Message(language=chosen, locales=locales))
    assert json.loads(answer)["language"] == code


def test_each_language_is_listed_as_it_names_itself():
    key, names = ("English", "this language's own name"), catalogues.own_names()
    del names[pseudo.CODE]
    assert names == {code: catalogues.load(code).translations.get(key, key[0]) for code in names}


def test_places_in_english():
    places = [ordinal(place) for place in (1, 2, 3, 4, 11, 13, 21, 42, 60)]
    assert places == ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "42nd", "60th"]


@pytest.mark.slow
def test_the_gate_answers_in_the_browsers_language(tmp_path):
    with Server(tmp_path / "data", pseudo.SERVER) as server:
        cookie = fetch(server.host_link()).cookie
        for path, *sent in (["/?key=0"], ["/join/0/0"], ["/enter", "", "code=0"], ["/", cookie]):
            page = fetch(server.address + path, *sent, languages="tlh, xx-YY;q=0.9, en;q=0.8").text
            text = plain(re.sub(r"(?s)<(style|script|svg).*?</\1>", "", page))
            assert 'lang="xx"' in page and pseudo.untranslated(text) == []
        assert "six-digit code" in fetch(server.address).text
