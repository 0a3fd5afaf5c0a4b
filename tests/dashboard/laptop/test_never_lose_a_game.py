"""Races, crashes and bad disks, on a real server."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from referee.store.backups import backups
from tests.server import Server
from tests.store.saving import game, spoil_page, tamper
from tests.wire import Wire
from tools.benchmarks import kills

pytestmark = pytest.mark.slow


def tablet(server, table):
    return Wire(server.host_link(page="table", table=table))


def test_every_acknowledged_move_outlives_sigkill(tmp_path):
    tally = kills.run(tmp_path / "data", kills=3)
    assert tally.lost == 0
    assert tally.acknowledged >= 9


def test_two_devices_tapping_at_once_make_one_move(server):
    table = server.save(game(0))
    with tablet(server, table) as a, tablet(server, table) as b, ThreadPoolExecutor(2) as pool:
        for step in reversed(list(game(8).backwards())):
            both = [a.reload(), b.reload()]
            answers = pool.map(Wire.play, both, [step.entry[0]] * 2)
            assert sorted("not counted" in wire.notice for wire in answers) == [False, True]
    assert server.match(table).entries() == game(8).entries()


@pytest.mark.parametrize("second", ["another tap", "the same tap, sent again"])
def test_a_double_tap_makes_one_move_however_close_the_second_comes(server, second):
    table = server.save(game(0))
    with tablet(server, table) as wire:
        for number, (move, *_) in enumerate(game(25).entries(), 1):
            first = wire.send_tap("play", move.kind, *move.args)
            time.sleep(number / 4000)
            again = None if second == "another tap" else first
            wire.answer(wire.send_tap("play", move.kind, *move.args, tap_id=again))
            assert wire.seen["number"] == number
            assert not (again and wire.notice)
            wire.tap("open")
    assert server.match(table).entries() == game(25).entries()


def test_a_stale_tab_neither_moves_nor_rolls_back_and_is_brought_up_to_date(server):
    table = server.save(game(5))
    for tap in (("roll",), ("undo",), ("redo",)):
        with tablet(server, table) as stale, tablet(server, table) as fresh:
            fresh.tap("undo")
            assert "not counted" in stale.tap(*tap).notice
            assert stale.seen == fresh.seen
    assert server.match(table).entries() == game(2).entries()


def test_other_devices_hear_of_a_move(server):
    table = server.save(game(0))
    with tablet(server, table) as wire, Wire(server.join_link(table)) as phone:
        phone.tap("watch")
        wire.tap("roll")
        assert phone.next_frame().seen == wire.seen


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limits on files")
def test_a_disk_that_fills_refuses_moves_in_plain_words_and_loses_none(tmp_path):
    with Server(tmp_path / "data") as server, tablet(server, table := server.save(game(0))) as wire:
        process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
        wire.tap("roll")
        process.rlimit(psutil.RLIMIT_FSIZE, (5000, unlimited))
        assert "The disk is full" in wire.tap("roll").notice
        assert wire.seen["number"] == server.match(table).number == 1
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        assert wire.tap("roll").notice == ""
    assert server.match(table).number == 2


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_backs_up_and_the_backup_is_offered_after_damage(tmp_path, watched):
    server = Server(tmp_path / "data", watched)
    table = server.save(game(5))
    with server, tablet(server, table) as wire, Wire(server.join_link(table)) as phone:
        wire.play(game(6).entry[0])
        phone.tap("sit", 1)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(120) == 0
    assert server.output().endswith("Food Court is closed. Every move is saved.\n")
    spoil_page(server.folder, "entries")
    with server, tablet(server, table) as first, tablet(server, table) as second:
        assert f"Restore the backup of {backups(server.folder)[0].when.day} " in first.text
        assert "damaged file is kept in" in first.tap("recover").notice
        assert first.reload(f"page=table&table={table}").seen["number"] == 6
        first.tap("peek", 1).play(game(7).entry[0])
        assert "already back" in second.tap("recover").notice
    assert server.match(table).entries() == game(7).entries()
    assert tamper(server.folder, "SELECT game, seat FROM guests") == [(table, 1)]
    assert "are damaged. Open the link below" in server.output()
    assert "Traceback" not in server.output()
    assert "Reached out" not in server.output()


def test_a_guest_is_not_told_why_a_game_is_unreadable(server):
    table = server.save(game(5))
    tamper(server.folder, "UPDATE entries SET moves = '[[\"a-secret\"]]' WHERE game = ?", table)
    with Wire(server.join_link(table)) as phone, tablet(server, table) as host:
        assert "Ask the host" in phone.text
        assert "a-secret" not in phone.text
        assert "Entry 1" in host.text
        assert "No backup" in host.tap("repair").notice


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file go")
def test_a_data_folder_lost_during_play_comes_back_with_every_move_and_its_key(tmp_path):
    server = Server(tmp_path / "data")
    table = server.save(game(5))
    with server, tablet(server, table) as wire:
        # Once the first backup is made, nothing but a move writes there.
        while not backups(server.folder):
            time.sleep(0.05)
        server.folder.rename(tmp_path / "gone")
        assert "saved there again" in wire.play(game(6).entry[0]).frame["warning"]
        while not (server.folder / "host.key").exists():
            time.sleep(0.05)
        wire.reload().play(game(7).entry[0])
    with server, tablet(server, table) as wire:
        assert wire.seen["number"] == 7
