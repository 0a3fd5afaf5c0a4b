"""`referee simulate`, as a shell runs it."""

import json
import subprocess

import pytest

from tests.server import REFEREE


def referee(line):
    return subprocess.run([*REFEREE, *line.split()], capture_output=True, encoding="utf-8")


def test_json_has_the_promised_figures_with_their_intervals():
    figures = json.loads(referee("simulate lunch-rush --sides classic --games 8 --json").stdout)
    assert figures["games"] == figures["finished"] == 8
    assert figures["wins_by_side"] == {"classic": 0.5}
    assert figures["median_length"] <= figures["p95_length"]
    assert figures["moves_per_second"] > 0
    assert sum(figures["wins_by_ending"].values()) == 1
    seats = zip(figures["wins_by_seat"], figures["intervals"]["wins_by_seat"], strict=True)
    assert [low <= share <= high for share, (low, high) in seats] == [True, True]


def test_the_report_follows_sides_and_house_rules():
    line = "simulate takeover --sides red,green,orange --games 9 --house-rule round-limit=10"
    report = " ".join(referee(f"{line} --workers 0").stdout.replace("│", " ").split())
    assert "9 simulated games, 3 players" in report
    assert "rounds, 95% end within 10 " in report
    assert "wins, green" in report and "wins, purple" not in report


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate leftover", "Did you mean “leftovers”"),
        ("simulate takeover --players 6", "2 to 5 players"),
        ("simulate takeover --sides red,red", "Only one player can run"),
        ("simulate takeover --house-rule round-limit=", "needs a value"),
        ("simulate takeover --edition nowhere", "nowhere"),
    ],
)
def test_bad_input_gets_one_message(line, cause):
    result = referee(line)
    assert result.returncode != 0 and result.stdout == ""
    assert cause in result.stderr and "Traceback" not in result.stderr
