"""A person who taps whatever moves the game on, against a computer that needs no pauses."""

from referee.play.assistance import MEANING

HURRIED = """{
  const set = setTimeout
  Object.assign(window, { hurry: true, waiting: [], timers: 0 })
  window.setTimeout = (job, ms, ...args) => {
    const isPause = job.name === "nudge" && ms < 7000
    if (!isPause && !new Error().stack.includes("moments.js")) return set(job, ms, ...args)
    timers++
    if (!hurry) return void waiting.push(job)
    return set(job, Math.min(ms ?? 0, 10))
  }
};"""
_SHORTER = {"leftovers": "150", "takeover": ("rule", "round-limit", 1)}
_NEXT = """() => {
  const all = [...document.querySelectorAll(".table [data-tap]:not(:disabled)")]
  if (document.querySelector(".winner")) return ["over"]
  if (document.querySelector(".thinking")) return false
  const taps = all.map((each) => JSON.parse(each.dataset.tap))
  if (taps.some(([, kind]) => kind === "fix-call")) return ["play", "fix-call", "now"]
  const suggests = taps.find(([action, what]) => action === "pick" && what === "suggest")
  const suggested = document.querySelector(".suggestion") && document.querySelector(".ask .primary")
  if (suggested) return JSON.parse(suggested.dataset.tap)
  const first = (kind) => taps.find(([action]) => action === kind)
  return first("roll") ?? suggests ?? first("play")
}"""


def play_against_a_computer(device, game):
    """From the set-up page to the winner's screen."""
    device.page.fill("[name=name-0]", "Ann")
    device.tap("Add a computer")
    if game in _SHORTER:
        device.page.get_by_text("House rules").click()
        device.tap(_SHORTER[game])
    device.tap(("start",))
    while (tap := tuple(device.page.wait_for_function(_NEXT).json_value())) != ("over",):
        device.tap(tap)
        assert device.notice in ("", str(MEANING))


def read_the_review(device):
    device.tap("Review")
    device.wait_for("The result card")
    return device.text(".review")
