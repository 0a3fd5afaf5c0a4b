"""Odd numbers and odd paths get one message, and leave nothing behind."""

import errno
import os
import signal
import sys
from pathlib import Path

import pytest

from printables import cli as printables
from referee import api
from referee import cli as referee
from referee.editions import load_content
from referee.editions.disk import reason
from referee.editions.library import Library
from referee.editions.library.writer import WorkingCopy

SIMULATE = "referee simulate takeover --games 1"
WRITERS = ("referee edition new takeover", "printables takeover --parts reference --out")
READERS = ("referee edition check", f"{SIMULATE} --edition", "printables takeover --edition")
links = pytest.mark.skipif(os.name == "nt", reason="A link needs privileges on Windows.")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Gives what a command said as it failed, or None."""
    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGINT)

    def command(line, *more):
        before = sorted(tmp_path.rglob("*"))
        monkeypatch.setattr(sys, "argv", [*line.split(), *more])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            (referee if line.startswith("referee") else printables).main()
        if not stop.value.code:
            return None
        out, errors = capsys.readouterr()
        assert out == "" and sorted(tmp_path.rglob("*")) == before
        return f"{errors}{stop.value.code}"

    yield command
    signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("number", ["9" * 5000, "9" * 400, "-" + "9" * 400], ids=len)
@pytest.mark.parametrize("flag", ["players", "games", "workers"])
def test_a_huge_count_is_refused_by_name(run, flag, number):
    assert flag in run(SIMULATE, f"--{flag}", number)


def test_other_huge_numbers_are_refused(run):
    assert "256" in run(SIMULATE, "--workers", "99999999999")
    assert "seed" in run(SIMULATE, "--seed", "9" * 5000)
    said = run(SIMULATE, "--house-rule", "round-limit=" + "9" * 5000)
    assert said == "House rule “round-limit” has too many digits."


@pytest.mark.parametrize("number", ["nan", "-inf", "9" * 5000], ids=len)
@pytest.mark.parametrize("flag", ["offset-x", "offset-y", "card-thickness"])
def test_a_measure_that_is_no_length_is_refused(run, flag, number):
    assert " mm " in run("printables takeover --out kit", f"--{flag}={number}")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("players", 10**5000, "players has too many digits"),
        ("players", "2", "players must be a whole number"),
        ("games", -(10**5000), "games has too many digits"),
        ("games", 1.5, "games must be a whole number"),
        ("seed", 10**5000, "seed has too many digits"),
        ("house_rules", {"round-limit": 10**5000}, "too many digits"),
        ("house_rules", ["round-limit"], "as a dict"),
        ("sides", "red", "list of names"),
        ("bots", [1], "list of names"),
        ("edition", 5, "path of its folder"),
        ("edition", "a\0b", "no folder, zip or workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_a_program_gets_our_own_error(name, value, cause):
    with pytest.raises(api.FoodCourtError, match=cause):
        api.simulate("takeover", **{"games": 1, name: value})


@links
@pytest.mark.parametrize("line", WRITERS + READERS)
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("loop", "loop is a link that leads nowhere"),
        ("loop/inside", "loop is a link that leads nowhere"),
        ("dangling", "dangling is a link that leads nowhere"),
        ("file/inside", "file is a file"),
        pytest.param("new/" + "x" * 300, "too long", id="long"),
        pytest.param("n/" * 1500, "1,500 levels deep", id="deep"),
    ],
)
def test_a_path_that_cannot_be_a_folder_is_refused(run, line, path, cause):
    Path("loop").symlink_to("loop")
    Path("dangling").symlink_to("nowhere")
    Path("file").touch()
    said = run(line, path)
    assert cause in said if line in WRITERS else "has 1 problem" in said


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
@pytest.mark.parametrize(("folder", "name"), [("caf\udce9", "caf"), ("a\x1bb", "a b")], ids=ascii)
def test_an_oddly_named_folder_still_gives_a_playable_edition(run, folder, name):
    assert run(WRITERS[0], folder) is None
    assert load_content("takeover", Path(folder)).name == name


def hold_open(monkeypatch, method):
    """As Windows answers for a file that Excel or Acrobat has open."""

    def refuse(path, *_):
        raise PermissionError(errno.EACCES, "Access is denied", str(path))

    monkeypatch.setattr("referee.editions.disk._IS_WINDOWS", True)
    monkeypatch.setattr(Path, method, refuse)


CLOSE_IT = "Access is denied. If another program has the file open, close it first."


@pytest.mark.parametrize("line", WRITERS)
def test_writing_over_an_open_file_says_to_close_it(run, monkeypatch, line):
    hold_open(monkeypatch, "replace")
    assert run(line, "new/folder").endswith(CLOSE_IT)


def test_reading_an_open_file_says_to_close_it(run, monkeypatch):
    run(WRITERS[0], "ours")
    hold_open(monkeypatch, "read_bytes")
    assert CLOSE_IT in run("referee edition check ours")
    hold_open(monkeypatch, "open")
    assert run("referee replay game.json") == f"game.json: {CLOSE_IT}"


def test_the_editor_says_to_close_an_open_file(tmp_path, monkeypatch):
    library = Library(tmp_path)
    name = library.copy("takeover")
    hold_open(monkeypatch, "replace")
    with pytest.raises(api.FoodCourtError, match=CLOSE_IT):
        library.save(name, WorkingCopy.of(library.read(name)).named("Other"))


def test_other_faults_get_no_such_advice(monkeypatch):
    monkeypatch.setattr("referee.editions.disk._IS_WINDOWS", True)
    assert reason(OSError(errno.ENOSPC, "The disk is full")) == "The disk is full."
