"""A browser tab without a browser: it sends what surface.js sends, and holds the last frame."""

import html
import json
import re
import secrets

from referee.dashboard import routing
from referee.dashboard.carriers.laptop.laptop import Laptop
from referee.dashboard.parts.taps import Upload
from referee.dashboard.parts.visit import Visit
from referee.play.room import Device

TABLET = Device("tablet", True)


class Tab:
    """Subclasses give `send(message)` and `next_frame()`."""

    def __init__(self, address=""):
        self.frame = {}
        self.reload(address)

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

    def play(self, move):
        return self.tap("play", move.kind, *move.args)

    def send_tap(self, action, *args, tap_id=None, fields=None):
        tap_id = tap_id or secrets.token_hex(8)
        tap = {"id": tap_id, "action": action, "args": args, "fields": fields or {}}
        return self._ask(tap_id, tap | {"seen": self.seen})

    def _ask(self, message_id, tap=None):
        place = {name: self.frame[name] for name in ("address", "dialog")}
        self.send({"id": message_id, "tap": tap, **place})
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


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup))


class Direct(Tab):
    """Straight to the pages, with no server between."""

    def __init__(self, laptop, address="", device=TABLET):
        self.visit, self._upload = Visit(laptop.venue, device, "http://127.0.0.1"), None
        super().__init__(address)

    def upload(self, label, path):
        self._upload = Upload(path.name, path)
        return self.press(label)

    def send(self, message):
        message = routing.Message.read(json.dumps(message))
        routing.arrive(self.visit, message)
        if message.tap:
            routing.take(self.visit, message.tap, self._upload)
        self._answer = routing.draw(self.visit, message.id)

    def next_frame(self):
        self.frame = json.loads(json.dumps(self._answer))
        return self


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
        self.room.store.guests.admit(device.id, table)
        tab = Direct(self, device=device)
        return tab.tap("watch") if seat is None else tab.tap("sit", seat)
