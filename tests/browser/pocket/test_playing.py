"""All that one device can do, with no laptop and no network."""

import io
import json
import re
import time
from contextlib import closing

import pytest
from PIL import Image

from referee.api import import_game, new_game
from referee.core.dice import die
from referee.dashboard.parts.taps import play
from referee.games import all_games
from referee.store.archive import unpacked
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.browser.against import HURRIED, play_against_a_computer, read_the_review
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.browser.leftovers import tap_move
from tests.chromium import PHONE, TABLET
from tests.editions.making import folder_of, ods, svg, toml, with_mascot, workbook
from tests.matches import played
from tests.other_browsers import BROWSERS
from tests.pocket import wait_until_kept
from tests.printables.checks import kit_file
from tests.releases.facts import facts
from tests.releases.frozen import ARCHIVES, expected, unpack
from tests.server import new_match
from tests.store.saving import game, tamper


def tap_all(tablet, *whats):
    for what in whats:
        tablet.tap(what)


def export(tablet):
    tablet.tap("Menu")
    file = tablet.download("Export")
    tablet.tap("Close")
    return file


def in_worker(site, script):
    """Has a first visit's worker run it before Pyodide."""
    path = site.folder / "assets/worker.js"
    path.write_text(f"{path.read_text('utf-8')}\n;{script}", "utf-8")


def shortest(game_id, **house_rules):
    """With the sides that set-up deals."""
    start = new_match(game_id, new_game(game_id, ("Ann", "Bo")).setup.players, **house_rules)
    games = (played(start, seed=seed) for seed in range(12))
    return min(games, key=lambda match: match.number)


def test_each_game_is_played_to_its_end_with_the_server_stopped(site, device):
    tablet = device(site.link)
    wait_until_kept(tablet.page)
    site.stop()
    tablet.open(site.link)
    for over, rules in (
        (shortest("leftovers", target=150), ["150"]),
        (shortest("lunch-rush"), []),
        (
            shortest("takeover", round_limit=10, states="players"),
            [("rule", "round-limit", 1), "The printed kit", "Full referee"],
        ),
    ):
        tablet.tap(f"New game: {over.game.title}")
        tablet.type_names("Ann", "Bo")
        tablet.page.get_by_text("House rules").click()
        tap_all(tablet, *rules, ("start",))
        for step in reversed(list(over.backwards())):
            move = step.entry[0]
            if over.game.id == "leftovers" and move.kind != "preset":
                tap_move(tablet, step.previous.state, move)
            else:
                tablet.tap(move)
        assert over.outcome.reason in tablet.text(".winner")
        assert import_game(export(tablet)).entries()[-over.number :] == over.entries()
        images = "[...document.querySelectorAll('.stage img')]"
        tablet.page.wait_for_function(f"{images}.every((i) => i.complete)")
        assert tablet.page.evaluate(f"{images}.every((i) => i.naturalWidth > 0)")
        tablet.tap(("go", "home"))
    tap_all(tablet, "League")
    assert "in 3 games" in tablet.text()
    assert [url for url in tablet.requests if not url.startswith((site.link, "blob:"))] == []


def test_it_has_every_page_of_one_device_and_leaves_out_the_laptops(site, device):
    tablet = device(site.link)
    assert [b.inner_text() for b in tablet.page.locator(".tools .btn").all()] == [
        "Game night",
        "Special and ladders",
        "Print a kit",
        "Past games",
        "League",
        "Calculator",
    ]
    for taps in (
        (),
        ("Game night", "Plan an evening"),
        ("League", "Record a result"),
        ("Special and ladders",),
        ("Print a kit",),
        ("Past games", "Import and backups"),
        ("Calculator",),
        ("Rules",),
    ):
        tap_all(tablet, *taps)
        for size in (PHONE, TABLET):
            resize(tablet, size)
            assert layout_faults(tablet) == [], taps
        assert serious_findings(tablet) == [] and "laptop" not in tablet.text()
        tap_all(tablet, *["Home"][: len(taps)])
    tap_all(tablet, "New game: Marauding Leftovers", "Secret armies", "Start", "Roll for me")
    assert "Pass the tablet" in tablet.text(".now")
    tap_all(tablet, ("peek", 0), "The Crumb Horde", "Menu")
    assert tablet.page.get_by_role("button", name=re.compile("Phones|Print sheets")).count() == 0
    tap_all(tablet, "Fix the table", "Call the game early", "End the game now", "Undo", "Menu")
    tablet.find("Dark theme").click()
    tap_all(tablet, "Home", ("learn", "takeover"))
    while not tablet.page.locator(".winner").count():
        tablet.tap("Show me")
    tablet.open(site.link)
    assert tablet.page.locator("html").get_attribute("data-theme") == "dark"


def test_it_can_be_installed_on_an_ipad_and_keeps_the_screen_awake_or_says_how(site, device):
    installed = """Object.defineProperty(navigator, "maxTouchPoints", { value: 5 })
      navigator.standalone = true
      navigator.storage.persist = navigator.storage.persisted = async () => false
      navigator.wakeLock.request = async () => window.granted ?? Promise.reject()"""
    # Pyodide compiles the helper that crashes iPads only if it takes this for something else.
    in_worker(
        site,
        """Object.defineProperty(navigator, "platform", { value: "MacIntel" })
        WebAssembly.compile = () => Promise.reject("crash")""",
    )
    tablet = device(site.link, before=installed)
    assert "has not promised to keep your games" in tablet.text()
    tap_all(tablet, ("learn", "takeover"), "Menu")
    tablet.wait_for("Auto-Lock")
    tablet.page.evaluate("window.granted = { released: false, release() {} }")
    tap_all(tablet, "Close", "Menu")
    assert "Auto-Lock" not in tablet.text()
    found = tablet.context.new_cdp_session(tablet.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        image = Image.open(site.folder / icon["src"])
        assert "x".join(map(str, image.size)) == icon["sizes"] and image.entropy() > 2


def test_one_person_plays_each_game_against_the_computer(site, device):
    tablet = device(site.link, before=HURRIED)
    for rules in all_games():
        tablet.tap(f"New game: {rules.title}")
        play_against_a_computer(tablet, rules.id)
        assert import_game(export(tablet)).outcome.reason in tablet.text(".winner")
        assert "Own decisions" in read_the_review(tablet)
        tablet.tap(("go", "home"))


def test_a_built_in_edition_is_played_and_printed_and_every_kit_is_kept(site, device):
    site.meddles = True
    tablet = device(site.link, locale="en-US")
    tap_all(tablet, "New game: Fast Food Takeover", "Ours", "Start")
    tablet.page.wait_for_function("document.querySelector('img[src^=blob]')?.naturalWidth === 600")
    assert list(import_game(export(tablet)).setup.content.pictures) == ["a.png"]
    tap_all(tablet, "Menu", "Home", "Print a kit", "Whole kit", "Low ink", "No, one-sided")
    assert not any("kits/" in path for path, _ in site.sent)
    pdf = tablet.download("Download Fast Food Takeover")
    assert pdf == kit_file("takeover", paper="letter", low_ink=True, backs="none")
    assert tablet.download("Takeover: Ours") != pdf

    path = site.folder / "kits/lunch-rush-letter-low-ink-one-sided.pdf"
    right = path.read_bytes()
    path.unlink()
    tablet.page.get_by_role("link", name="Download Lunch Rush").click()
    tablet.wait_for("did not send that kit")
    path.write_bytes(pdf)  # As if from another build.
    assert tablet.download("Download Lunch Rush") == pdf
    path.write_bytes(right[:-100])
    assert tablet.download("Download Lunch Rush") == pdf and "kept before" in tablet.notice
    path.write_bytes(right)
    assert tablet.download("Download Lunch Rush") == right

    tablet.tap("Colour")
    for title in ("Fast Food Takeover", "Fast Food Takeover: Ours", "Lunch Rush", "Marauding"):
        tablet.download(f"Download {title}")
    kept = "caches.open(`food-court ${new URL('.', location)} kits`).then((cache) => cache.keys())"
    assert tablet.page.evaluate(f"{kept}.then((keys) => keys.length)") == 7
    site.stop()
    tablet.tap("Low ink")
    assert tablet.download("Download Fast Food Takeover") == pdf
    tablet.page.get_by_role("link", name="Download Marauding").click()
    tablet.wait_for("needs the network the first time")


def test_a_game_and_a_backup_move_to_the_laptop_and_back(site, own_server, device):
    pocket, laptop = device(site.link), device(own_server.host_link(page="backups"))
    tap_all(pocket, "New game: Fast Food Takeover", "Start", die(5))
    laptop.upload("Import", export(pocket))
    laptop.tap(die(2))
    file = export(laptop)
    tap_all(pocket, "Menu", "Home", "Past games", "Import and backups")
    pocket.upload("Import", file)
    tap_all(pocket, die(3), "Menu", "Home", "Past games", "Import and backups")
    table, other = laptop.table, own_server.save(game(9, "leftovers"))
    laptop.open(own_server.host_link(page="backups"))
    laptop.upload("Restore a backup", pocket.download("Download a backup"))
    assert own_server.match(table).entries()[1:] == [(die(face),) for face in (5, 2, 3)]
    pocket.upload("Restore a backup", laptop.download("Download a backup"))
    assert pocket.notice == "Restored 1 game."
    pocket.open(f"{site.link}?page=table&table={other}")
    assert import_game(export(pocket)).state == game(9, "leftovers").state


def test_a_backups_editions_are_read_as_on_the_laptop_or_named(site, own_server, device):
    rows, ours = [["id", "name"], ["purple", "Rosie’s"]], {"edition.toml": toml("takeover")}
    japanese = {"edition.toml": toml("takeover", 'encoding = "cp932"')}
    editions = {
        "Czech": ours | {"chains.csv": "id;name;colour\npurple;Večeře;crimson".encode("cp1250")},
        "Japanese": japanese | {"chains.csv": "id,name\npurple,寿司の店".encode("cp932")},
        "Calc": ours | {"chains.ods": ods(Sheet1=rows)},
        "Excel": ours | {"chains.xlsx": workbook(rows)},
        "Drawn": ours | with_mascot("a.svg", svg()),
    }
    for name, files in editions.items():
        folder_of(own_server.folder / "editions" / name, files)
    laptop = device(own_server.host_link(page="backups"))
    pocket = device(f"{site.link}?page=backups")
    pocket.upload("Restore a backup", laptop.download("Download a backup"))
    pocket.open(f"{site.link}?page=new&game=takeover")
    pocket.tap("Check the letters of Czech")
    pocket.tap("Central European: Večeře")
    pocket.open(f"{site.link}?page=new&game=takeover")
    for name, shown in (("Czech", "Večeře"), ("Japanese", "寿司の店"), ("Calc", "Rosie’s")):
        pocket.tap(name)
        assert shown in pocket.text()
    for name in ("Excel", "Drawn"):
        assert f"“{name}” has pictures or an Excel workbook" in pocket.text()


def test_release_1s_games_give_the_same_results(site, device, tmp_path):
    """The pocket judges each game as it restores it, and stores a digest of every entry."""
    release, tablet = unpack(ARCHIVES[0], tmp_path / "release"), device(f"{site.link}?page=backups")
    tablet.context.set_default_timeout(600_000)
    tablet.upload("Restore a backup", (release / "backup.zip").read_bytes())
    assert re.match(r"Restored \d{3} games and 8 editions", tablet.notice)
    tablet.open(f"{site.link}?page=backups")
    with closing(Store(tmp_path / "laptop")) as store:
        backup = io.BytesIO(tablet.download("Download a backup"))
        with unpacked(backup) as folder:
            assert tamper(folder, "SELECT count(*) FROM entries WHERE digest IS NULL") == [(0,)]
        restore(store, backup)
        listed = [game for shelf in ("playing", "finished") for game in store.history.shelf(shelf)]
        assert len(listed) > 300
        then = expected(release)["games"]
        for listing in listed:
            saved = store.games.load(listing.id)
            assert facts(saved.match, saved.undone).items() < then[saved.id].items()
    tap_all(tablet, "Home", "New game: Marauding Leftovers", "dearer", "Start")
    assert tablet.page.locator(".table").count() == 1


@pytest.mark.parametrize("name", BROWSERS)
def test_it_starts_and_keeps_a_move_in_other_browsers(site, name):
    def click(action):
        page.wait("() => !!document.querySelector('.fc[data-ready]:not([data-pending])')")
        page.click(f"[data-tap={json.dumps(action)}]")
        time.sleep(0.45)

    with BROWSERS[name]() as page:
        page.open(site.link)
        click('["go","new","game","takeover"]')
        click('["start"]')
        click(play(die(4))["data-tap"])
        said = "(document.querySelector('.ruling')?.innerText ?? '').includes('Player 1 rolls 4')"
        page.wait(f"() => {said}")
        address = page.evaluate("() => (localStorage.clear(), location.href)")
        page.open(f"{address}&again")
        page.wait(f"() => document.querySelector('.fc[data-ready]') && {said}")
        assert page.errors == []
