"""Each device's own language, and reading aloud."""

from referee.core.computers import Computer, seating
from referee.core.dice import die
from referee.core.log import said
from tests import pseudo
from tests.browser.inspection import illegible, layout_faults, resize
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.server import new_match
from tests.store.saving import called, game

PREFERS_MADE_UP = """
Object.defineProperty(navigator, "languages", { value: ["tlh", "xx-YY", "en"] });"""
# It logs what it is asked to do. Like a real one, it may have no voices at first.
FAKE_SPEECH = """
window.heard = []
window.voices = [{ name: "far", lang: "en-US" }, { name: "other", lang: "fr", localService: true }]
window.install = (lang) => {
  voices.push({ name: lang, lang, localService: true })
  speechSynthesis.onvoiceschanged()
}
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  speak: ({ text, voice }) => text && heard.push([voice.name, text]),
  cancel: () => heard.push("cancel"),
} });"""


def language(device):
    return device.page.get_attribute("html", "lang")


def heard(device):
    return device.page.evaluate("heard.splice(0)")


def read_aloud(device, voice="en-GB"):
    device.page.evaluate("install", voice)
    for what in ("Menu", "Read aloud", "Close"):
        device.tap(what)
    assert heard(device)[-1] == [voice, "The referee clears its throat."]


def test_home_follows_the_browser_until_a_language_is_chosen(pseudo_server, device):
    tablet = device(pseudo_server.host_link(), before=PREFERS_MADE_UP)
    assert (language(tablet), pseudo.untranslated(tablet.text(".boxes"))) == ("xx", [])
    assert tablet.page.locator(".languages small").is_visible()
    tablet.tap("English")
    for _ in range(2):
        assert language(tablet) == "en" and "New game" in tablet.text()
        assert "model-made" not in tablet.text()
        tablet.open(pseudo_server.address)


def test_longer_words_fit_the_pages_around_the_table(pseudo_server, device):
    pseudo_server.save(game(6)), pseudo_server.save(called(game(40)))
    tablet = device(pseudo_server.host_link(), before=PREFERS_MADE_UP)

    def look():
        for size in (PHONE, UPRIGHT, TABLET):
            resize(tablet, size)
            assert layout_faults(tablet) + illegible(tablet) == [], (tablet.page.url, size)

    for page in ("home", "new", "alone", "history", "backups", "league", "record", "evenings"):
        tablet.open(f"{pseudo_server.address}/?page={page}")
        look()
    tablet.tap(("plan",))
    tablet.page.fill("[name=names]", "Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal")
    for tap in (("arrive",), ("seat", 1), ("begin", 1)):
        tablet.tap(tap)
        look()


def test_two_phones_at_one_table_differ_and_the_scripts_follow(pseudo_server, device):
    table = pseudo_server.save(new_match("takeover").play(die(5), die(2)))
    ann, bo = (device(pseudo_server.join_link(table), PHONE) for _ in range(2))
    ann.tap("Ann"), bo.tap("Bo")
    ann.tap("Menu"), ann.tap(("language", "xx"))
    assert layout_faults(ann) == []
    ann.tap(("open",)), ann.tap(die(2))
    bo.page.locator(".player.turn", has_text="Bo").wait_for()
    assert (language(ann), language(bo)) == ("xx", "en")
    assert pseudo.untranslated(ann.text(".said"), "Ann", "Bo") == []
    assert pseudo_server.match(table).rulings[0].text in bo.text(".said")
    ann.context.set_offline(True)
    ann.page.locator(".link", has_text="Ó").wait_for()


def test_the_tv_has_both_switches(pseudo_server, device):
    tv = device(pseudo_server.host_link(page="table", table=pseudo_server.save(game(6)), tv=1))
    tv.tap(("open", "menu"))
    assert tv.find("Read aloud").is_visible()
    tv.tap(("language", "xx"))
    assert pseudo.untranslated(tv.text(".dialog")) == []


def test_each_new_entry_is_read_once_in_place_of_the_last(pseudo_server, device):
    table = pseudo_server.save(new_match("takeover"))
    tablet = device(pseudo_server.host_link(page="table", table=table), before=FAKE_SPEECH)
    tablet.tap(die(5))
    assert heard(tablet) == []
    read_aloud(tablet)
    tablet.tap(die(2))
    match = pseudo_server.match(table)
    assert heard(tablet) == ["cancel", ["en-GB", f"{match.rulings[0].text} {match.prompt.text}"]]
    tablet.tap("Log"), tablet.tap("Close")
    assert heard(tablet) == []
    tablet.open(tablet.page.url)
    tablet.page.evaluate("install('en-GB'), install('xx_YY')")
    tablet.tap("Menu"), tablet.tap(("language", "xx")), tablet.tap(("open",)), tablet.tap(die(2))
    ((voice, text),) = (each for each in heard(tablet) if each != "cancel")
    assert (voice, pseudo.untranslated(text, "Ann", "Bo")) == ("xx_YY", [])
    tablet.tap(("open", "menu")), tablet.tap(("aloud",)), tablet.tap(("open",)), tablet.tap(die(2))
    assert heard(tablet) == ["cancel"]


def test_it_says_so_until_the_device_has_a_voice_of_its_own(pseudo_server, device):
    link = pseudo_server.host_link(page="table", table=pseudo_server.save(new_match("takeover")))
    tablet = device(link, before=FAKE_SPEECH)
    tablet.tap("Menu")
    assert "no voice" not in tablet.text(".dialog")
    tablet.tap("Read aloud")
    assert "no voice" in tablet.text(".dialog")
    tablet.tap("Close"), tablet.tap(die(5))
    assert "no voice" in tablet.notice and set(heard(tablet)) == {"cancel"}
    tablet.tap("Menu")
    tablet.page.evaluate("install('en-GB')")
    assert "no voice" not in tablet.text(".dialog")


def test_a_voice_that_never_finishes_does_not_stop_the_computer(pseudo_server, device):
    table = pseudo_server.save(new_match("takeover").play(seating(1, Computer("easy"))))
    tablet = device(pseudo_server.host_link(page="table", table=table), before=FAKE_SPEECH)
    read_aloud(tablet)
    tablet.page.evaluate("speechSynthesis.speaking = true")
    tablet.tap(die(5))
    tablet.page.evaluate("waited += 60_000")
    tablet.page.wait_for_function("heard.filter(Array.isArray).length > 1")
    assert pseudo_server.match(table).number > 2


def test_a_phone_shows_its_secret_and_does_not_speak_it(pseudo_server, device):
    steps = [*game(150, "leftovers-secret").backwards()]
    step = next(each for each in steps if said(each, 0) != said(each, None))
    table = pseudo_server.save(step)
    tablet = device(pseudo_server.host_link(page="table", table=table))
    ann = device(pseudo_server.join_link(table), PHONE, before=FAKE_SPEECH)
    ann.tap("Ann")
    if "Ask the table" in ann.text():
        tablet.tap(tablet.page.locator("[data-tap*=agree]").first)
        ann.tap("OK")
    read_aloud(ann)
    tablet.tap("Undo")
    ann.page.wait_for_function("heard.splice(0).length")
    tablet.tap("Redo")
    ann.page.wait_for_function("heard.length")
    secret, public = (" ".join(ruling.text for ruling in said(step, seat)) for seat in (0, None))
    assert secret in ann.text(".unseen[role=status]")
    assert heard(ann) == ["cancel", ["en-GB", f"{public} {step.prompt.text}".strip()]]
