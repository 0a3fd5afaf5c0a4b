"""A device without a browser, on a real server's socket."""

import http.client
import json
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.tabs import Tab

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


def fetch(link, cookie="", body=None, languages="en"):
    """One request, with no proxy and without following a redirect."""
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        target = link.partition(parts.netloc)[2]
        headers = {"Cookie": cookie, "Accept-Language": languages}
        connection.request("GET" if body is None else "POST", target, body, headers)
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


class Wire(Tab):
    def __init__(self, link):
        entered = fetch(link)
        self.link, self.cookie = link, entered.cookie
        self.socket = socket_to(link, "/frames", self.cookie).__enter__()
        super().__init__(urlsplit(entered.headers["location"]).query)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def next_frame(self, patience=PATIENCE):
        """Past any heartbeats."""
        while not (frame := json.loads(self.socket.recv(patience))):
            continue
        return self.receive(frame)
