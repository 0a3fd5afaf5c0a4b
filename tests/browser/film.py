"""Stops a moment's clock, to check or to photograph it part of the way through."""

from PIL import Image

_HOLD = """(ms) => {
  for (const each of document.getAnimations()) {
    if (each.effect.target.closest(".moments")) each.pause(), (each.currentTime = ms)
  }
}"""
# Long timers wait until the test lets them go.
HELD_TIMERS = """{
  const [set, clear] = [setTimeout, clearTimeout]
  window.held = new Map()
  window.setTimeout = (job, ms, ...args) => {
    if (!(ms > 100 && new Error().stack.includes("moments.js"))) return set(job, ms, ...args)
    const id = set(() => {})
    return held.set(id, { job, ms }), id
  }
  window.clearTimeout = (id) => (held.delete(id), clear(id))
};"""


def beats(device):
    """Yields each beat's length while it stands on screen. The device needs `HELD_TIMERS`."""
    page = device.page
    page.wait_for_function("held.size")
    while page.evaluate("held.size"):
        yield page.evaluate("[...held.values()][0].ms")
        page.evaluate("{ const [[id, { job }]] = held; held.delete(id); job() }")
        page.wait_for_function("held.size || !document.querySelector('.moment')")


def told(device):
    """The words of each card of the moment that has just begun, and "trip" for each journey."""
    words = []
    for _ in beats(device):
        card = device.page.locator(".moments .beat")
        trips = ["trip"] * device.page.locator(".moments .trip").count()
        words += [" ".join(card.text_content().split())] if card.count() else trips
    return words


def film_strip(device, path, shares=(0.08, 0.3, 0.7), scale=0.5):
    """A picture with a row for each beat of the moment that has just begun."""
    rows = []
    for lasts in beats(device):
        rows.append([])
        for share in shares:
            device.page.evaluate(_HOLD, lasts * share)
            device.shot(path)
            with Image.open(path) as shot:
                rows[-1].append(shot.resize([round(side * scale) for side in shot.size]))
    width, height = (side + 4 for side in rows[0][0].size)
    strip = Image.new("RGB", (width * len(shares), height * len(rows)))
    for down, row in enumerate(rows):
        for across, shot in enumerate(row):
            strip.paste(shot, (across * width, down * height))
    strip.save(path)
