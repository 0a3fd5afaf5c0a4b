"""The cache of converted pictures saves time, and can change nothing else."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from platformdirs import user_cache_path

from printables.drawing import pictures
from referee.editions import cache
from referee.editions.cache import FOLDER_VARIABLE, cached

COMMAND = """
import sys
from printables.cli import app
app(["lunch-rush", "--cards", "classic-a-spades", "--out", sys.argv[1]], standalone_mode=False)
print("svglib" in sys.modules)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache" / "printing"


def test_the_tests_keep_out_of_the_users_cache():
    assert not cache._folder().is_relative_to(user_cache_path("food-court", appauthor=False))


def test_a_second_run_converts_nothing_and_writes_the_same_bytes(folder, tmp_path):
    def run(name):
        command = [sys.executable, "-c", COMMAND, tmp_path / name]
        said = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
        return said.split()[-1], (tmp_path / name / "lunch-rush.pdf").read_bytes()

    (first, cold), (second, warm) = run("cold"), run("warm")
    assert (first, second) == ("True", "False")
    assert cold == warm


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data.replace(b"result", b"resuLt"),
        lambda data: b"\xff" * len(data),
    ],
    ids=["empty", "cut short", "padded", "one letter", "noise"],
)
def test_a_damaged_file_is_made_again_and_mended(folder, damage):
    cached("a/b", b"source", lambda: b"the\nresult")
    (folder / "a/b").write_bytes(damage((folder / "a/b").read_bytes()))
    assert cached("a/b", b"source", lambda: b"the\nresult") == b"the\nresult"
    assert cached("a/b", b"source", pytest.fail) == b"the\nresult"


def test_a_redrawn_picture_or_another_converter_replaces_the_stale_file(folder, monkeypatch):
    convert, star = pictures.operators.__wrapped__, pictures.picture_svg("symbols/star")
    before = convert("symbols/tray", False)
    monkeypatch.setattr(pictures, "picture_svg", lambda name: star)
    assert convert("symbols/tray", False) == pictures._converted(star) != before
    monkeypatch.setattr(pictures, "_converter", lambda: b"a later one")
    monkeypatch.setattr(pictures, "_converted", lambda svg: b"differently")
    assert convert("symbols/tray", False) == b"differently"
    assert [path.name for path in folder.glob("*/*")] == ["tray.colour"]


def test_a_cache_that_cannot_be_written_is_done_without(folder, monkeypatch):
    (folder / "taken").mkdir(parents=True)
    (folder / "file").touch()
    assert [cached(name, b"", lambda: b"made") for name in ("taken", "file/a")] == [b"made"] * 2

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(type(folder), "replace", refuse)
    assert cached("read-only", b"", lambda: b"made") == b"made"
    assert sorted(path.name for path in folder.iterdir()) == ["file", "taken"]


def test_writers_that_race_for_one_file_each_get_their_own_result(folder):
    def use(number):
        source = b"%d" % (number % 3)
        return cached("shared", source, lambda: source * 100_000) == source * 100_000

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(use, range(120)))
    assert [path.name for path in folder.iterdir()] == ["shared"]
