"""A device without a browser: it speaks Streamlit's protocol as our page's script does."""

import html
import http.client
import json
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PATIENCE = 120


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def cookie(self):
        return self.headers.get("set-cookie", "").partition(";")[0]


def fetch(link, cookie="", body=None):
    """One request, with no proxy and without following a redirect."""
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        target = link.partition(parts.netloc)[2]
        connection.request("GET" if body is None else "POST", target, body, {"Cookie": cookie})
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


def socket_to(link, path, cookie, **options):
    return connect(
        f"ws://{urlsplit(link).netloc}{path}",
        additional_headers={"Cookie": cookie},
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE,
        ping_interval=None,
        **options,
    )


class Wire:
    def __init__(self, link):
        entered = fetch(link)
        self.link, self.cookie = link, entered.cookie
        self.query = urlsplit(entered.headers["location"]).query
        stream = socket_to(link, "/_stcore/stream", self.cookie, subprotocols=["streamlit"])
        self.socket = stream.__enter__()
        self.reload()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def reload(self, query=None):
        """Draw the page again, or another one."""
        self.query = self.query if query is None else query
        self._send()
        return self._frame()

    def tap(self, action, *args):
        """Tap, and wait for the answer to be drawn."""
        return self.answer(self.send_tap(action, *args))

    def play(self, move):
        return self.tap("play", move.kind, *move.args)

    def send_tap(self, action, *args, tap_id=None):
        tap_id = tap_id or secrets.token_hex(8)
        tap = {"id": tap_id, "action": action, "args": args, "fields": {}, "seen": self.seen}
        self._send({"event": "tap", "value": tap})
        return tap_id

    def answer(self, tap_id):
        while self._frame().data["answered"] != tap_id:
            pass
        return self

    @property
    def seen(self):
        return self.data["seen"]

    @property
    def notice(self):
        return self.data["notice"]

    @property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", " ", self.data["html"]))

    def _send(self, event=None):
        message = BackMsg()
        message.rerun_script.query_string = self.query
        if event:
            widget = message.rerun_script.widget_states.widgets.add()
            widget.id = _make_trigger_id(self._component, "events")
            widget.json_trigger_value = json.dumps([event])
        self.socket.send(message.SerializeToString())

    def _frame(self):
        """Read to the end of a run that drew something."""
        drawn = False
        while True:
            message = ForwardMsg.FromString(self.socket.recv(PATIENCE))
            element = message.delta.new_element
            assert not element.HasField("exception"), "The page raised an error: see the log."
            if element.HasField("bidi_component"):
                self._component = element.bidi_component.id
                self.data, drawn = json.loads(element.bidi_component.json), True
            elif message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            elif drawn and message.HasField("script_finished"):
                return self
