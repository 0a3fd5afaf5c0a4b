"""A program written against what release 2's manual added. Release 1's covers the rest.

It imports nothing of ours but `referee.api`, and is never edited. It runs in an empty folder, and
is given the folder into which release 2's fixture was unpacked.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

from referee.api import FoodCourtError, Move, export_game, import_game, new_game, simulate


def run(program, *words):
    command = [sys.executable, "-c", f"from {program}.cli import main; main()", *map(str, words)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, (words, done.stderr)
    return done.stdout


def use_the_api():
    dice, rules = random.Random(1), {"level": "full", "dealt": True}
    match = new_game("lunch-rush", ["Ann", "Bo"], house_rules=rules)
    match = match.play(Move("fix-computer", (1, "hard", "referee")))
    try:
        export_game(match)
        raise AssertionError("An unfinished game with secrets was exported.")
    except FoodCourtError:
        pass
    while prompt := match.prompt:
        match = match.play(*dice.choices(prompt.moves, prompt.weights))
    Path("game.json").write_bytes(file := export_game(match))
    assert import_game(file).entries() == match.entries()
    fields = json.loads(file)
    assert fields["version"] == 2 and {"id", "changes", "result", "log", "digests"} < set(fields)
    assert simulate("takeover", games=1, bots=("expert", "bold"))["finished"] == 1


def use_referee():
    replayed = json.loads(run("referee", "replay", "game.json", "--json"))
    assert replayed["had_computer"] and replayed["players"][1]["computer"]
    assert replayed["players"][0]["left"] is False
    review = json.loads(run("referee", "review", "game.json", "--json"))
    assert {"game", "finished", "winners", "chart", "turning_point", "caveats"} < set(review)
    assert {"name", "decisions", "account", "best", "costliest", "dice"} <= set(
        review["players"][0]
    )
    assert "--edition" in run("referee", "pocket", "--help")
    assert "--url" in run("referee", "serve", "--help")
    run("referee", "edition", "new", "takeover", "ours.xlsx")
    assert "can be played" in run("referee", "edition", "check", "ours.xlsx")


def use_printables(editions):
    flags = "--first-game --players 2 --sides red,green --house-rule quick-start --parts reference"
    run(
        "printables", "takeover", *flags.split(), "--out", "kit", "--edition", editions / "one-card"
    )
    assert next(Path("kit").iterdir()).read_bytes().startswith(b"%PDF")


if __name__ == "__main__":
    use_the_api()
    use_referee()
    use_printables(Path(sys.argv[1]) / "data/editions")
    print("Release 2's program still works.")
