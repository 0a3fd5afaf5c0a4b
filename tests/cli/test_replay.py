"""`referee replay`."""

import json
import os
import subprocess

import pytest

from tests.server import REFEREE
from tests.store.saving import AWKWARD, called, exported, game


def replay(*words, **env):
    command = [*REFEREE, "replay", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | env)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_it_prints_each_ruling_and_the_result_with_names_as_typed(file):
    match = called(game(30, players=(AWKWARD[0], "李明")))
    file.write_bytes(exported(match))
    printed = replay(file, PYTHONIOENCODING="utf-8").stdout
    for step in match.backwards():
        assert all(f"{step.number:>4}  {r.text}\n" in printed for r in step.rulings_for(None))
    assert match.outcome.reason in printed
    assert f"  {AWKWARD[0]}: {match.standings[0].score} " in printed
    assert replay(file, PYTHONIOENCODING="ascii").returncode == 0


def test_json_gives_the_standing_and_the_log(file):
    match = game(30)
    file.write_bytes(exported(match))
    result = json.loads(replay(file, "--json").stdout)
    assert (result["game"], result["finished"], result["entries"]) == ("takeover", False, 30)
    assert [player["score"] for player in result["players"]] == [p.score for p in match.standings]
    assert set(result["log"][0]) == {"entry", "text", "rules"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda file: None, "No such file"),
        (lambda file: file.write_bytes(exported(game())[:500]), "cut short"),
        (lambda f: f.write_bytes(exported(game()).replace(b'"die"', b'"dye"')), "Entry 1 (dye"),
    ],
)
def test_a_bad_file_gets_one_line_and_a_failing_exit(file, make, cause):
    make(file)
    done = replay(file)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
