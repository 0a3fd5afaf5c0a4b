"""A browser tab without a browser: it sends what surface.js sends, and holds the last frame."""

import html
import json
import re
import secrets

from referee.core.moves import Move
from referee.dashboard import tab
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.parts.taps import Tap, Upload, play
from referee.play.room import Device
from referee.play.seating import join

TABLET = Device("tablet", True)


class Tab:
    """Subclasses give `send(message)` and `next_frame()`, which calls `receive`."""

    language, aloud = "", False

    def speak(self, language):
        self.language = language
        return self.reload()

    def __init__(self, address=""):
        self.frame, self.regions = {}, {}
        self.reload(address)

    def receive(self, frame):
        """As regions.js does. `html` is then the whole page."""
        self.regions |= frame["regions"]
        self.frame = frame | {"html": self._filled("")}
        return self

    def _filled(self, path):
        inside = '<template id="([^"]*)"></template>'
        return re.sub(inside, lambda found: self._filled(found[1]), self.regions[path])

    def reload(self, address=None):
        """Draw the page again, or another one."""
        if address is not None:
            self.frame |= {"address": address, "dialog": []}
        return self.answer(self._ask(secrets.token_hex(8)))

    def tap(self, action, *args, **fields):
        """Tap, and wait for the answer to be drawn."""
        return self.answer(self.send_tap(action, *args, fields=fields))

    def press(self, *labels, **fields):
        """Tap each button, by the start of its words or of its label."""
        for label in labels:
            found = [action for words, action in self.buttons() if words.startswith(label)]
            assert found, f"There is no button “{label}” among {[w for w, _ in self.buttons()]}"
            self.tap(*found[0], **fields)
        return self

    def buttons(self):
        """What can be tapped: only a dialog's own, while one is open."""
        markup = self.frame["html"].rpartition('class="dialog-back"')[2]
        pattern = r'<button([^>]*?data-tap="([^"]*)"[^>]*)>(.*?)</button>'
        return [
            (" ".join(plain(name[1] if name else inner).split()), json.loads(html.unescape(action)))
            for tag, action, inner in re.findall(pattern, markup, re.DOTALL)
            for name in [re.search('aria-label="([^"]*)"', tag)]
        ]

    def orders(self):
        """Those that are new, as a table would read them: from the box, or else from its list."""
        box = re.search('class="orders-box">(.*?)</p>', self.html)
        if box and "<button" in box[1]:
            listing = self.tap("open", "orders").html.rpartition('class="dialog-back"')[2]
            self.tap("open")
            return [plain(order) for order in re.findall("<li>(.*?)</li>", listing)]
        return re.findall(r"\w.*?\.(?= |$)", plain(box[1].partition("</small>")[2])) if box else []

    def play(self, *moves):
        return self.tap(*json.loads(play(*moves)["data-tap"]))

    def send_tap(self, action, *args, tap_id=None, fields=None):
        tap_id = tap_id or secrets.token_hex(8)
        tap = {"id": tap_id, "action": action, "args": args, "fields": fields or {}}
        return self._ask(tap_id, tap | {"seen": self.seen})

    def _ask(self, message_id, tap=None):
        place = {name: self.frame[name] for name in ("address", "dialog")}
        device = {"language": self.language, "aloud": self.aloud}
        self.send({"id": message_id, "tap": tap, **place, **device})
        return message_id

    def answer(self, message_id):
        while self.next_frame().frame["answered"] != message_id:
            pass
        return self

    @property
    def seen(self):
        return self.frame["seen"]

    @property
    def notice(self):
        return self.frame["notice"]

    @property
    def html(self):
        return self.frame["html"]

    @property
    def text(self):
        return plain(self.html)


def moves_of(action):
    """What a button plays: nothing, one move or several."""
    kind, *args = action
    if kind == "play":
        return (Move(args[0], tuple(args[1:])),)
    return (*Tap(id="", action=kind, args=args, fields={}, seen={}).moves(),) * (kind == "play-all")


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup))


class Direct(Tab):
    """Straight to the pages, with no server between."""

    def __init__(self, laptop, address="", device=TABLET):
        self._tab, self._upload = tab.Tab(laptop.venue, device, "http://127.0.0.1"), None
        self.visit = self._tab.visit
        super().__init__(address)

    def upload(self, label, path):
        self._upload = Upload(path.name, path)
        return self.press(label)

    def send(self, message):
        self._answer = self._tab.answer(tab.Message.read(json.dumps(message)), self._upload)

    def next_frame(self):
        return self.receive(json.loads(self._answer))

    def follow(self):
        """The frame that a change elsewhere brings."""
        return self.receive(json.loads(self._tab.answer(None)))


class Referee(Laptop):
    """A laptop that serves nothing, for tests of pages."""

    def __init__(self, folder, addresses=("http://192.168.1.20:8501",), url=""):
        super().__init__(folder, list(addresses), url)

    def save(self, match):
        return self.room.store.games.create(match).id

    def match(self, table):
        return self.room.store.games.load(table).match

    def open(self, address=""):
        return Direct(self, address)

    def tablet(self, table):
        return Direct(self, f"page=table&table={table}")

    def phone(self, table, seat):
        """With no seat, it watches."""
        device = Device(f"phone {seat}", False)
        join(self.room, device.id, table)
        tab = Direct(self, device=device)
        if seat is None:
            return tab.tap("watch")
        if "Ask the table" in tab.tap("sit", seat).text:
            self.tablet(table).tap("agree", device.id, seat)
            tab.reload().press("OK")
        return tab
