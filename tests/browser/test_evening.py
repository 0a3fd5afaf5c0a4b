"""Twelve people play the Food Court Cup at three tables, with a TV in the room."""

import time
from contextlib import closing

import pypdfium2

from referee.store.store import Store
from tests.browser.inspection import below_the_fold, layout_faults, resize, serious_findings
from tests.chromium import PHONE, TABLET
from tests.evening.organising import NAMES

TV = (1280, 720)
# Computers wait to be skipped, and a person takes the first thing on offer.
_PATIENT = """{
  const set = setTimeout
  window.setTimeout = (job, ...rest) => (job.name === "nudge" ? 0 : set(job, ...rest))
};"""
_NEXT = """() => {
  if (document.querySelector(".winner")) return ["over"]
  const all = [...document.querySelectorAll(".table [data-tap]:not(:disabled)")]
  const taps = all.map((each) => JSON.parse(each.dataset.tap))
  const first = (...start) => taps.find((tap) => start.every((part, n) => part === tap[n]))
  return first("skip") ?? first("roll") ?? first("play", "preset") ??
    first("play") ?? first("play-all")
}"""


def looks_right(device):
    for size in (PHONE, TABLET):
        resize(device, size)
        assert layout_faults(device) == []
    assert serious_findings(device) == []


def stand_in(host, table):
    host.tap(f"Open {table}")
    host.tap("Menu")
    host.tap("Computer players")
    for seat in (1, 2, 3):
        host.tap(("play", "fix-computer", seat, "easy", "referee"))
    for label in ("Close", "Menu", "The evening"):
        host.tap(label)


def test_twelve_people_play_three_rounds(own_server, device):
    host = device(own_server.host_link(), before=_PATIENT)
    for label in ("Game night", "Plan an evening", "Just the screen"):
        host.tap(label)
    host.page.fill("[name=names]", ", ".join(NAMES))
    host.tap("Seat round 1")
    looks_right(host)
    tables, links = host.page.locator(".sitting h3").all_inner_texts(), []
    host.tap("Tablets and TV")
    for name in (*tables, "The TV"):
        host.tap(name)
        links.append(host.text(".address"))
    host.tap("Close")
    tv, tablets = device(links.pop(), TV), [device(link, before=_PATIENT) for link in links]
    for number in (1, 2, 3):
        if number > 1:
            host.tap(f"Seat round {number}")
        tv.wait_for(f"Round {number} of 3")
        host.tap(f"Start round {number}")
        for table in tables:
            stand_in(host, table)
        host.tap("Give them 5 minutes")
        tv.page.locator(".clock", has_text="4:").wait_for()
        host.tap("Last orders")
        for table, tablet in zip(tables, tablets, strict=True):
            tablet.wait_for("This round of turns is the last")
            assert table in tablet.text(".bar")
            while (tap := tuple(tablet.page.wait_for_function(_NEXT).json_value())) != ("over",):
                tablet.tap(tap)
        tv.wait_for("Every table has finished" if number < 3 else "The kitchen is closed")
        assert below_the_fold(tv, ".sitting, .leader-board li") == []
    points = tv.page.locator(".leader-board li > b").all_inner_texts()
    assert sum(float(each.replace("½", ".5")) for each in points) == 3 * 12 * 30
    champion = tv.page.locator(".leader-board .clip").first.inner_text()
    assert champion in tv.text(".now-serving h2")
    certificate = pypdfium2.PdfDocument(host.download("Print the certificate"))
    assert champion in certificate[0].get_textpage().get_text_range()
    looks_right(host)
    looks_right(tv)
    assert "Traceback" not in own_server.output()


def test_a_tablet_learns_by_itself_that_time_is_up(own_server, device):
    host = device(own_server.host_link(page="evenings"))
    host.tap("Plan an evening")
    host.page.fill("[name=names]", "Ann, Bo")
    for label in (
        "Seat round 1",
        "Start round 1",
        "Menu",
        "The evening",
        "Give them 5",
        "Open The",
    ):
        host.tap(label)
    with closing(Store(own_server.folder)) as store:
        store.evenings.put(store.evenings.all()[0].with_round(1, ends=time.time() + 3))
    host.page.reload()
    host.wait_for("Last orders!")
    assert host.text(".clock") == "0:00"
