"""The review, in a browser."""

from PIL import Image

from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import played
from tests.server import new_match


def test_the_chart_opens_the_replay_and_the_card_is_a_picture(server, device):
    names = ("Wilhelmina W", "李明", "Sir Spork", "Di", "Ed")
    match = played(new_match("takeover", names, executive=True), style="bold")
    tablet = device(server.host_link(page="table", table=server.save(match)))
    tablet.tap("Review")
    tablet.wait_for("The turning point")
    assert serious_findings(tablet) == []
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert layout_faults(tablet) == [], size

    with tablet.page.expect_download() as saving:
        tablet.page.get_by_text("Save or share it").click()
    card = Image.open(saving.value.path()).convert("RGB")
    assert card.size == (1200, 630)
    gold = (0xFF, 0xD2, 0x3F)
    assert gold in {colour for _, colour in card.crop((190, 40, 500, 100)).getcolors(10**6)}
    assert len(card.crop((30, 18, 170, 158)).getcolors(10**6)) > 50

    box = (plot := tablet.page.locator(".chances .plot")).bounding_box()
    plot.click(position={"x": box["width"] / 4, "y": 50})
    tablet.wait_for("Replay: entry")
    assert abs(int(tablet.text(".now").split()[2]) - match.number / 4) <= 1
