"""The frozen games are worth keeping only if they notice a change of one line in the rules."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from referee.api import FoodCourtError, Match
from referee.games import all_games
from referee.store.exports import import_game
from tests.releases.facts import trace
from tests.releases.frozen import ARCHIVES, expected, unpack

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
CHANGES = [
    ("leftovers", "player.active >= target", "player.active > target"),
    ("leftovers", "won = sums.offence > sums.defence", "won = sums.offence >= sums.defence"),
    ("leftovers", "face > len(food.qualities)", "face >= len(food.qualities)"),
    ("leftovers", "MOST_POINTS = 14", "MOST_POINTS = 9"),
    ("leftovers", "food.tired + 1 if", "food.tired + 2 if"),
    ("leftovers", "explored_by=frozenset(), told=()", "told=()"),
    ("leftovers", "total += sixes", "total += 2 * sixes"),
    ("lunch-rush", "return hunger - abs(food - hunger)", "return min(food, hunger)"),
    ("lunch-rush", "return 7 - hunger", "return max(1, 6 - hunger)"),
    ("lunch-rush", "return max(total, 0)", "return max(total, -1)"),
    ("lunch-rush", "state.left_of(state.roller if", "state.left_of(holder if"),
    ("lunch-rush", "state = hands.take_top(state, roller) if", "state = state if"),
    ("takeover", "return attack >= max(defence)", "return attack > max(defence)"),
    ("takeover", "WALKOVER_ROLL = 4", "WALKOVER_ROLL = 5"),
    ("takeover", "to_home and not table.rules.exact_home", "to_home"),
    ("takeover", "safe_ten and owner.immune", "safe_ten and False"),
    ("takeover", "o.started and not o.immune", "not o.immune"),
]


@pytest.fixture(scope="module")
def release_1(tmp_path_factory):
    return unpack(ARCHIVES[0], tmp_path_factory.mktemp("release"))


def first_changed_game(release, folder, game, old, new):
    shutil.copytree(ROOT / "referee", folder / "referee")
    sources = (folder / "referee/games" / game.replace("-", "_")).rglob("*.py")
    (path,) = [path for path in sources if old in path.read_text("utf-8")]
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return subprocess.run(
        [sys.executable, "-m", "tests.releases.frozen", release, game],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout.strip()


@pytest.mark.parametrize(("game", "old", "new"), CHANGES)
def test_a_change_to_the_rules_fails_the_frozen_games(release_1, tmp_path, game, old, new):
    changed = first_changed_game(release_1, tmp_path, game, old, new)
    assert (release_1 / f"exports/{changed}.json").exists(), changed


def test_a_change_of_wording_does_not(release_1, tmp_path):
    change = ("lunch-rush", "The customer walks out.", "The customer storms off.")
    assert first_changed_game(release_1, tmp_path, *change) == "unchanged"


def test_every_house_rule_decides_something_in_a_frozen_game(release_1):
    matches = [import_game(file.read_bytes()).match for file in release_1.glob("exports/*")]

    def decides(match, rule):
        if match.setup.house_rules.get(rule.id, rule.default) == rule.default:
            return False
        usual = replace(match.setup, house_rules=match.setup.house_rules | {rule.id: rule.default})
        try:
            return trace(Match.begin(match.game, usual).replay(match.entries())) != trace(match)
        except FoodCourtError:
            return True

    ids = expected(release_1)["ids"]
    for game in all_games():
        for rule in game.house_rules:
            if any(name.startswith(f"house rule {rule.id}=") for name in ids.get(game.id, ())):
                assert any(decides(m, rule) for m in matches if m.game is game), rule.id
