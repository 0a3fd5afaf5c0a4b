"""Slow work at one table, or on another page, holds up no other table and no heartbeat."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from referee.core.moves import Move
from referee.core.right_of_way import unhurried, urgent
from referee.dashboard.carriers.laptop import sockets
from referee.play import computers
from tests.browser.leftovers import against_the_computer
from tests.store.saving import called, game
from tests.tabs import TABLET

PATIENCE = 60


def stall(monkeypatch):
    """The computer thinks until it is let go."""
    thinking, let_go, next_entry = threading.Event(), threading.Event(), computers.next_entry

    def slowly(*args):
        thinking.set()
        assert let_go.wait(PATIENCE)
        return next_entry(*args)

    monkeypatch.setattr(computers, "next_entry", slowly)
    return thinking, let_go


def test_a_table_moves_while_another_skips_ahead(referee, monkeypatch):
    slow = referee.tablet(referee.save(against_the_computer().play(Move("end"))))
    quiet, (thinking, let_go) = referee.tablet(referee.save(game(0))), stall(monkeypatch)
    with ThreadPoolExecutor() as threads:
        skipping = threads.submit(slow.tap, "skip")
        assert thinking.wait(PATIENCE)
        assert quiet.tap("roll").seen["number"] == 1
        let_go.set()
        assert skipping.result().frame["pause"] == 0


def test_the_heartbeat_goes_on_during_a_slow_tap(referee, monkeypatch):
    tab = referee.tablet(referee.save(against_the_computer().play(Move("end"))))
    (thinking, let_go), sent = stall(monkeypatch), []
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    tap = {"id": "slow", "action": "skip", "args": [], "fields": {}, "seen": tab.seen}
    messages = [json.dumps({"id": "slow", "address": tab.frame["address"], "tap": tap})]

    async def receive_text():
        while not messages and set(sent) <= {"{}"}:
            await asyncio.sleep(0.01)
        return messages.pop() if messages else "Not a message, so the socket closes."

    async def send_text(text):
        if thinking.is_set() and sent.append(text) is None and len(sent) == 3:
            let_go.set()

    scope = {"device": TABLET, "origin": "http://127.0.0.1"}
    socket = SimpleNamespace(scope=scope, receive_text=receive_text, send_text=send_text)
    socket.accept = lambda: asyncio.sleep(0)
    asyncio.run(sockets.carry(referee, socket))
    assert sent[:3] == ["{}"] * 3 and any('"answered":"slow"' in text for text in sent)


def test_many_reviews_at_once_all_finish(referee, monkeypatch):
    monkeypatch.setattr("referee.dashboard.pages.review.page._SECONDS_A_FRAME", 0.002)
    tables = [referee.save(called(game(40, seed=seed))) for seed in range(6)]
    tabs = [referee.open(f"page=review&table={table}") for table in tables]
    for _ in range(2000):
        tabs = [tab.reload() for tab in tabs if tab.frame["is_unfinished"]]
    assert tabs == []


def test_long_work_takes_turns_and_lets_a_tap_go_first(monkeypatch):
    monkeypatch.setattr("referee.core.right_of_way._MOST_WAIT", PATIENCE)
    done = []

    def step(name):
        with unhurried():
            done.append(name)

    with ThreadPoolExecutor() as threads:
        with urgent():
            waiting = threads.submit(step, "long")
            threads.submit(lambda: None).result()
            threading.Event().wait(0.05)
            done.append("tap")
        waiting.result()
    assert done == ["tap", "long"]
