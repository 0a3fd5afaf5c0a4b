"""The Print page, in a real browser."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import played
from tests.printables.checks import kit_file
from tests.printables.reading import fields, page_texts, read
from tests.server import new_match

SHOWN = "[...document.querySelectorAll('.sheet img')].map(i => i.complete && i.naturalWidth)"


def downloaded(device, label="Download the PDF"):
    with device.page.expect_download(timeout=300_000) as started:
        device.page.get_by_role("link", name=label).click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def previews(device):
    """The width of each, once it has loaded; 0 for a broken one."""
    device.page.wait_for_function(f"{SHOWN}.every(width => width !== false)", timeout=300_000)
    return device.page.evaluate(SHOWN)


def unfold(device, *summaries):
    for summary in summaries:
        device.page.locator(".print summary", has_text=summary).click()


def whole_kit(device):
    """For a two-sided printer, with the parts laid open."""
    if device.find("Yes, two-sided").count():
        device.tap("Yes, two-sided")
    device.tap("Whole kit")
    unfold(device, "Choose the parts")
    return device


def fetched(device, selector):
    address = device.page.locator(selector).first.evaluate("link => link.href")
    return device.context.request.get(address).body()


def test_pressing_print_gives_the_commands_file_and_the_printer_is_remembered(own_server, device):
    link = own_server.host_link(page="print", game="takeover")
    tablet = device(link, locale="en-GB")
    tablet.tap("Yes, two-sided")
    name, pdf = downloaded(tablet)
    assert (name, pdf) == ("takeover.pdf", kit_file("takeover", players=2, first_game=True))
    assert f"{(len(read(pdf)) + 1) // 2} sheets" in tablet.text(".result h2")
    tablet.tap("US Letter")
    unfold(tablet, "Line up the backs")
    tablet.tap("Short edge")
    tablet.tap("x offset in mm: more")
    own_server.kill()
    own_server.start()
    phone = device(link, PHONE, locale="en-GB")
    unfold(phone, "Choose the parts")
    for label in ("Clear", "Reference cards"):
        phone.tap(label)
    settings = {"paper": "letter", "backs": "short-edge", "offset_x": 0.5, "first_game": True}
    assert downloaded(phone)[1] == kit_file("takeover", parts=("reference",), **settings)


def test_parts_and_options_change_the_count_the_preview_and_the_files(server, device):
    tablet = whole_kit(device(server.host_link(page="print", game="lunch-rush")))
    tablet.tap("Clear")
    assert "Nothing is chosen" in tablet.text(".result")
    tablet.tap(("part", "foils"))
    assert tablet.text(".result h2") == "1 sheet of card"
    assert len(previews(tablet)) == 2 and all(previews(tablet))
    colour = Image.open(BytesIO(fetched(tablet, ".sheet a")))
    assert colour.width / colour.height == pytest.approx(215.9 / 279.4, abs=0.002)
    tablet.tap("Low ink")
    low = Image.open(BytesIO(fetched(tablet, ".sheet a")))
    assert low.convert("HSV").getextrema()[1][1] < 40 < colour.convert("HSV").getextrema()[1][1]
    unfold(tablet, "Card size and cutting", "Other files")
    tablet.tap("Full bleed")
    assert tablet.text(".result h2") == "2 sheets of card"
    name, data = downloaded(tablet, "A zip with a PDF")
    assert (name, ZipFile(BytesIO(data)).namelist()) == ("lunch-rush.zip", ["foils.pdf"])
    assert len(ZipFile(BytesIO(downloaded(tablet, "The Game Crafter")[1])).namelist()) == 10
    tablet.tap("Reprint cards")
    tablet.page.locator(".reprints summary").first.click()
    for copies in (1, 1, 1, -1):
        tablet.tap(("card", "friedeys-food-5", copies))
    tablet.tap("Close")
    assert [len(sheet.cards) for sheet in read(downloaded(tablet)[1])] == [2, 2]


def test_sheets_from_a_game_with_secret_armies_name_no_hidden_food(server, device):
    match = played(new_match("leftovers", secret_armies=True), 12)
    public = repr(match.game.view(match.state, None).foods)
    hidden = {food.name for food in match.state.foods if repr(food.name) not in public}
    assert len(hidden) > 3
    tablet = device(server.host_link(page="print", table=server.save(match)))
    pdf = downloaded(tablet)[1]
    written = " ".join([*map(str, fields(pdf).values()), *page_texts(pdf)])
    assert "Ann" in written
    assert [name for name in hidden if name in written] == []
    assert [name for name in hidden if any(name.encode() in f for f in tablet.received)] == []
    tablet.tap("Back to the game")
    tablet.page.wait_for_selector(".table")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible_and_fits_every_screen(server, device, scheme):
    tablet = device(server.host_link(page="print", game="takeover"), color_scheme=scheme)
    tablet.tap("Full game")
    for summary in tablet.page.locator(".print summary").all():
        summary.click()
    assert serious_findings(tablet) == []
    for size in (TABLET, UPRIGHT, PHONE):
        resize(tablet, size)
        assert layout_faults(tablet) == []


def test_eight_browsers_ask_for_previews_at_once(server, device):
    tablets = [device(server.host_link(page="print", game="lunch-rush")) for _ in range(8)]
    for tablet in tablets:
        whole_kit(tablet).tap("View Friedey")
    # No two ask for the same sheet, so none is served from the cache.
    for steps, tablet in enumerate(tablets):
        tablet.find("Next sheet").evaluate(
            "(next, n) => { next.dataset.tap = JSON.stringify(['sheet', n]); next.click() }",
            5 + steps,
        )
    for steps, tablet in enumerate(tablets):
        tablet.wait_for(f"Sheet {6 + steps} of")
        assert len(previews(tablet)) == 2 and all(previews(tablet))
    assert server.process.poll() is None
