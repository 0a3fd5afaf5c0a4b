"""A page that is sent only what changed ends up just as one that is drawn afresh."""

from random import Random

import pytest

from tests.matches import played
from tests.server import new_match

# Whether a picture is a bitmap yet depends on the time.
PAGE = """() => document.querySelector(".stage").innerHTML
  .replace(/blob:[^"')]*|assets\\/art\\/[^"')]*#small/g, "").split("<")
  .map((tag) => tag.split(/ (?=[\\w-]+=")|>/).sort().join())"""
TAPS = """() => [...document.querySelectorAll(".stage [data-tap]:not([inert] *)")]
  .map((each) => each.dataset.tap).filter((tap) => /^\\["(play|pick|roll|undo)/.test(tap))"""


@pytest.mark.parametrize(
    ("game", "rules"),
    [("leftovers", {}), ("lunch-rush", {"level": "full"}), ("takeover", {"executive": True})],
)
def test_after_any_taps(server, device, game, rules):
    table = server.save(played(new_match(game, ("Ann", "Bo", "Cy"), **rules), 30))
    tablet, rng = device(server.host_link(page="table", table=table)), Random(0)
    for _ in range(3):
        for _ in range(8):
            tap, before = rng.choice(tablet.page.evaluate(TAPS)), tablet.pause()
            tablet.page.locator(f"[data-tap={tap!r}]").first.dispatch_event("click")
            tablet.wait_for_answer(before)
        followed = tablet.page.evaluate(PAGE)
        tablet.page.reload()
        tablet.wait_until_ready()
        assert followed == tablet.page.evaluate(PAGE)
    tablet.page.wait_for_selector(".who img[src^='blob:']")
