"""The Editions page, in a browser."""

import pytest
from playwright.sync_api import expect

from referee.api import new_game
from referee.editions import load_content
from referee.editions.library import Library
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.editions.making import bitmap, folder_of, svg, toml, zip_of

SLOW = {"timeout": 60_000}


def library(server):
    return Library(server.folder / "editions")


def cell(tablet, label):
    return tablet.page.get_by_role("textbox", name=label, exact=True)


def preview(tablet):
    """Its pixels, once they have come."""
    tablet.page.wait_for_function(
        "(i = document.querySelector('.proof img')) && i.complete && i.naturalWidth > 0"
    )
    return tablet.page.request.get(tablet.page.locator(".proof img").evaluate("i => i.src")).body()


def add_picture(tablet, name, data):
    tablet.upload("Add your own", data, name)


def test_a_fifth_restaurant_from_the_editor_to_the_table(own_server, device, tmp_path):
    tablet = device(own_server.host_link())
    for label in ("Editions", "New edition of Lunch Rush", "Add a restaurant"):
        tablet.tap(label)
    before = preview(tablet)
    cell(tablet, "Id").fill("pizza")
    cell(tablet, "Name").fill("Pizza <Crypt>")
    tablet.page.get_by_role("heading", name="Pizza <Crypt>").wait_for()
    named = preview(tablet)
    tablet.tap("Choose Mascot")
    add_picture(tablet, "bad.svg", svg("<script/>"))
    tablet.wait_for("“bad.svg” cannot be used. It holds a script")
    add_picture(tablet, "IMG 1.jpeg", bitmap("JPEG", (1600, 1200)))
    tablet.page.locator(".dialog").wait_for(state="detached")
    assert tablet.notice == ""
    assert len({before, named, preview(tablet)}) == 3

    tablet.tap("Rename")
    tablet.page.fill("[name=name]", "Fifth")
    tablet.tap("Save the name")
    tablet.tap("Check")
    assert "Restaurants: added pizza" in tablet.text(".dialog")
    tablet.wait_for("Every word fits")
    tablet.tap("Close")
    tablet.tap("Download")
    with tablet.page.expect_download() as download:
        tablet.page.get_by_role("link", name="Zip").click()
    tablet.tap("Close")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    content = load_content("lunch-rush", saved)
    assert (saved.name, content.restaurant["pizza"].mascot) == ("Fifth.zip", "pictures/IMG 1.jpg")

    for label, page in (("Balance", "lab"), ("Print", "print"), ("Play", "new")):
        tablet.open(own_server.host_link(page="editions", edition="Fifth"))
        tablet.tap(label)
        tablet.page.wait_for_url(f"**page={page}&game=lunch-rush&edition=Fifth")
        expect(tablet.find("Fifth")).to_have_attribute("aria-pressed", "true", **SLOW)
    tablet.type_names("Ann", "Bo")
    tablet.tap("Start")
    table = tablet.table

    tablet.open(own_server.host_link(page="editions"))
    tablet.tap("Delete Fifth")
    assert library(own_server).all_names() == []
    assert own_server.match(table).setup.content.model_dump() == content.model_dump()
    tablet.page.get_by_text("1 edition in the bin").click()
    tablet.tap("Restore Fifth")
    assert library(own_server).content("lunch-rush", "Fifth") == content
    assert "Traceback" not in own_server.output()


def test_no_key_or_tap_is_lost_while_saves_come_and_go(server, device):
    name, joke = library(server).copy("takeover"), "Slow and  steady, then quick"
    tablet = device(server.host_link(page="editions", edition=name))
    tablet.tap("Cards")
    tablet.tap(("show", "cards", 0))
    expect(cell(tablet, "Title")).to_have_value(load_content("takeover").cards[0].title, **SLOW)
    cell(tablet, "Joke").fill("")
    cell(tablet, "Joke").press_sequentially(joke[:11], delay=370)
    cell(tablet, "Joke").press_sequentially(joke[11:])
    expect(cell(tablet, "Joke")).to_have_value(joke)
    cell(tablet, "Title").fill("Ours")
    # A tap that comes while typing is on its way waits for its turn.
    tablet.page.evaluate(
        """() => new Promise((done) => new MutationObserver((_, self) => {
          self.disconnect()
          done(document.querySelector(".open .primary").click())
        }).observe(document.querySelector(".fc"), { attributeFilter: ["data-pending"] })
          || document.querySelector(".typist").click())"""
    )
    tablet.page.locator(".open").wait_for(state="detached")
    card = library(server).content("takeover", name).cards[0]
    assert (card.title, card.joke) == ("Ours", " ".join(joke.split()))

    tablet.tap("Edit Ours")
    cell(tablet, "Amount").fill("99")
    tablet.wait_for("99 is too high")
    assert tablet.find("Play").is_disabled()
    tablet.tap("Undo")
    expect(cell(tablet, "Amount")).to_have_value(str(card.amount))
    assert tablet.find("Play").is_enabled()


def test_a_row_that_is_moved_stays_under_the_finger(server, device):
    name = library(server).copy("takeover")
    tablet = device(server.host_link(page="editions", edition=name))
    for what in ("Cards", ("show", "cards", 9), "Move this row down"):
        tablet.tap(what)
    place = tablet.find("Move this row down").bounding_box()
    tablet.tap("Move this row down")
    assert tablet.find("Move this row down").bounding_box() == pytest.approx(place, abs=1)
    expect(tablet.find("Move this row down")).to_be_focused()
    tablet.tap("Move to")
    tablet.tap("1 Grand Opening")
    moved = library(server).content("takeover", name).card[1]
    assert moved.title == load_content("takeover").card[10].title


def test_an_upload_opens_or_lists_every_problem(server, device):
    tablet = device(server.host_link(page="editions"))
    files = {"edition.toml": toml("takeover"), "cards.csv": "number;effect\n1;plnat\n2;<b>"}
    tablet.upload("Upload an edition", zip_of(files), "town.zip")
    tablet.wait_for("has 2 problems")
    assert "cards.csv, row 2, column “effect”" in tablet.text(".dialog")
    assert "“<b>”" in tablet.text(".dialog") and "Ours" not in library(server).all_names()
    tablet.tap("Close")
    files["cards.csv"] = "number;title\n1;Uploaded"
    tablet.upload("Upload an edition", zip_of(files), "town.zip")
    tablet.page.get_by_role("heading", name="Ours").wait_for()
    tablet.tap("Cards")
    assert tablet.find("Edit Uploaded (changed)").is_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_view_is_accessible_and_fits(server, device, theme):
    name = library(server).copy("lunch-rush")
    tablet = device(server.host_link(page="editions"), color_scheme=theme)
    views = [(), (f"Edit {name}", ("show", "restaurants", 1)), ("Choose Mascot",)]
    views.append(("Close", ("set", "suit", "")))
    for taps in views:
        for what in taps:
            tablet.tap(what)
        assert serious_findings(tablet) == []
        for size in (PHONE, UPRIGHT, TABLET):
            resize(tablet, size)
            assert layout_faults(tablet) == []
    assert "No restaurant lends" in tablet.text(".trouble")


@pytest.mark.parametrize("way", ["reload", "back", "close", "gallery"])
def test_the_last_letters_are_kept_however_the_row_is_left(server, device, way):
    name = library(server).copy("takeover")
    tablet = device(server.host_link(page="lab", game="takeover", edition=name))
    for what in ("Edit this edition", "Cards", ("show", "cards", 0)):
        tablet.tap(what)
    expect(cell(tablet, "Title")).not_to_have_value("", **SLOW)
    # The pause after which typing is sent never comes.
    tablet.page.evaluate(
        "void (real = setTimeout, setTimeout = (f, ms, ...a) => ms == 350 || real(f, ms, ...a))"
    )
    cell(tablet, "Title").fill("Last words")
    if way == "reload":
        tablet.page.reload()
        expect(cell(tablet, "Title")).to_have_value("Last words", **SLOW)
    elif way == "back":
        tablet.page.go_back()
        tablet.wait_for("Is it fair?")
    elif way == "close":
        tablet.page.close()
        tablet.page = tablet.context.new_page()
        tablet.open(server.host_link(page="editions"))
    else:
        for what in ("Choose Picture", "Close", "Done"):
            tablet.tap(what)
    for _ in range(600):
        if library(server).content("takeover", name).cards[0].title == "Last words":
            return
        tablet.page.wait_for_timeout(100)
    raise AssertionError("The title was not saved.")


def test_typing_waits_out_a_restart_and_shows_in_a_second_tab(own_server, device):
    name = library(own_server).copy("takeover")
    link = own_server.host_link(page="editions", edition=name, show="cards", row=0)
    tablet, second = device(link), device(link)
    expect(cell(tablet, "Title")).not_to_have_value("", **SLOW)
    own_server.kill()
    cell(tablet, "Title").fill("Meanwhile")
    tablet.page.goto("about:blank")
    own_server.start()
    tablet.open(link)
    expect(cell(second, "Title")).to_have_value("Meanwhile", **SLOW)
    second.tap("Undo the change of title")
    expect(cell(tablet, "Title")).to_have_value(load_content("takeover").cards[0].title, **SLOW)


def test_a_long_corner_name_is_whole_on_the_screen(server, device):
    names = ("Bosnia and Herzegovina", "Liechtenstein", "Mecklenburg-Vorpommern", "WWWWWWWW")
    rows = [f"{number},{name}" for number, name in zip((1, 13, 21, 33), names, strict=True)]
    files = {"edition.toml": toml("takeover"), "track.csv": "\n".join(["number,name", *rows])}
    folder = folder_of(server.folder / "editions" / "Corners", files)
    table = server.save(new_game("takeover", ("Ann", "Bo"), edition=folder))
    tablet = device(server.host_link(page="table", table=table))
    corners = tablet.page.locator(".square.is-europe")
    for size in (TABLET, UPRIGHT):
        resize(tablet, size)
        assert corners.locator("b").all_inner_texts() == list(names)
        assert (
            corners.evaluate_all(
                """all => all.map((square) => {
              const name = square.querySelector("b")
              const [inner, outer] = [name, square].map((e) => e.getBoundingClientRect().bottom)
              return name.scrollWidth <= square.clientWidth && inner < outer + 1
            })"""
            )
            == [True] * 4
        )
