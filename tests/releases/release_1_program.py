"""A program written against release 1: all of `referee.api`, every flag, and the pages.

It imports nothing else of ours, and is never edited. It runs in an empty folder, and is given the
folder into which release 1's fixture was unpacked.
"""

import http.client
import json
import random
import re
import socket
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from referee.api import (
    BadSetupError,
    FoodCourtError,
    IllegalMoveError,
    Match,
    Move,
    Player,
    export_game,
    import_game,
    new_game,
    simulate,
)

FIGURES = {
    *("games", "finished", "median_length", "p95_length", "moves_per_second", "intervals"),
    *("wins_by_seat", "wins_by_side", "wins_by_bot", "wins_by_ending", "games_with"),
}


def refuses(error, action, *args, **keywords):
    try:
        action(*args, **keywords)
    except error as refusal:
        return isinstance(refusal, FoodCourtError) and bool(str(refusal))
    return False


def command(program, *words):
    return [sys.executable, "-c", f"from {program}.cli import main; main()", *map(str, words)]


def run(*words):
    done = subprocess.run(command(*words), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, (words, done.stderr)
    return done.stdout


def use_the_api(editions):
    match = new_game("takeover", ["Ann", Player("Bo", "red")], house_rules={"quick-start": True})
    assert isinstance(match, Match) and (match.number, match.previous) == (0, None)
    match = match.play(Move("die", (5,)), Move("die", (2,))).play(Move(kind="die", args=(3,)))
    assert match.entries() == [(Move("die", (5,)), Move("die", (2,))), (Move("die", (3,)),)]
    assert match.previous.prompt.seats == (0,) and match.previous.prompt.text
    assert match.rulings[0].text and "FT5" in match.rulings[0].rules
    assert refuses(IllegalMoveError, match.previous.play, Move("die", (7,)))
    assert refuses(BadSetupError, new_game, "takeover", ["Alone"])
    assert refuses(FoodCourtError, import_game, b"{}")
    secret = new_game(game="leftovers", players="AB", house_rules={"secret-armies": True})
    assert refuses(FoodCourtError, export_game, secret)

    for game, edition in (("leftovers", "dearer"), ("lunch-rush", ""), ("takeover", "pictures")):
        dice = random.Random(1)
        match = new_game(game, ["Ann", "Bo"], edition=edition and str(editions / edition))
        while (prompt := match.prompt) and match.number < 400:
            match = match.play(*dice.choices(prompt.moves, prompt.weights))
        match = match if match.outcome else match.play(Move("fix-call", ("now",)))
        assert match.outcome.ending and match.outcome.reason
        assert set(match.outcome.winners) <= {0, 1}
        back = import_game(data=export_game(match=match))
        seats = [[(p.name, p.side, p.score, p.playing) for p in m.standings] for m in (match, back)]
        assert seats[0] == seats[1] and back.entries() == match.entries()
    Path("game.json").write_bytes(export_game(match))
    fields = json.loads(export_game(match))
    assert fields["format"] == "food-court-game" and len(fields["entries"]) == match.number
    assert fields["players"][0]["name"] == "Ann" and fields["game"] == "takeover"
    assert {"rules_version", "started", "updated", "guided", "house_rules", "undone"} < set(fields)

    figures = simulate(
        "leftovers",
        players=2,
        games=2,
        seed=3,
        sides=("dairy", "bread"),
        bots=("sensible", "bold"),
        house_rules={"target": 150},
        edition=editions / "dearer",
    )
    assert set(figures) >= FIGURES and set(figures["wins_by_side"]) == {"dairy", "bread"}


def use_referee(editions):
    assert "Ann" in run("referee", "replay", "game.json")
    replayed = json.loads(run("referee", "replay", "game.json", "--json"))
    assert {"game", "finished", "entries", "length", "ending", "reason"} < set(replayed)
    assert {"name", "side", "score", "won"} <= set(replayed["players"][0])
    assert {"entry", "text", "rules"} <= set(replayed["log"][0])
    flags = "--players 2 --games 3 --seed 1 --sides red,green --bots bold,random --workers 1"
    flags += " --house-rule quick-start --house-rule round-limit=10 --json --edition"
    figures = run("referee", "simulate", "takeover", *flags.split(), editions / "one-card")
    assert set(json.loads(figures)) >= FIGURES and json.loads(figures)["finished"] == 3
    run("referee", "edition", "new", "lunch-rush", "ours")
    assert "can be played" in run("referee", "edition", "check", "ours")


def use_printables(editions):
    listed = run("printables", "all", "--list")
    assert "friedeys-food-5" in listed and "board-poster" in listed
    flags = "--paper letter --low-ink --backs short-edge --card-size bridge --bleed --offset-x 1"
    flags += " --offset-y -1 --card-thickness 0.4 --cards friedeys-food-5 --out kit --edition"
    run("printables", "lunch-rush", *flags.split(), editions / "more-steals")
    assert Path("kit/lunch-rush.pdf").read_bytes().startswith(b"%PDF")
    for form, part, backs in (
        ("zip", "reference", "none"),
        ("game-crafter", "reference", "fold"),
        ("make-playing-cards", "reference", "long-edge"),
        ("tabletop-simulator", "reference", "none"),
        ("board-images", "board", "none"),
    ):
        flags = f"--format {form} --parts {part} --backs {backs} --paper a4 --out {form}"
        run("printables", "takeover", *flags.split())
        assert zipfile.ZipFile(next(Path(form).iterdir())).namelist()


def use_the_server(data, table):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def fetch(target, cookie="", body=None):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        connection.request("POST" if body else "GET", target, body, {"Cookie": cookie})
        answer = connection.getresponse()
        return answer.status, answer.headers.get("set-cookie", "").partition(";")[0], answer.read()

    flags = ("--host", "127.0.0.1", "--port", port, "--data", data, "--no-browser")
    with Path("log").open("w") as log:
        server = subprocess.Popen(command("referee", "serve", *flags), stdout=log)
    try:
        while "Ctrl+C" not in (printed := Path("log").read_text("utf-8")):
            assert server.poll() is None
            time.sleep(0.1)
        link = re.search(rf"http://127.0.0.1:{port}(/\?key=\S+)", printed)[1]
        code = "".join(re.search(r"Code: +(\d{3}) (\d{3})", printed).groups())
        status, host, _ = fetch(f"{link}&page=table&table={table}")
        assert (fetch("/")[0], status) == (401, 303)
        assert fetch("/enter", body=f"code={code}")[1]
        for target in (
            *(f"/?page={page}" for page in ("home", "new", "history", "backups", "rules")),
            *(f"/?page={page}" for page in ("calculator", "lab", "print", "editions")),
            *("/assets/art/common/logo.svg", "/assets/fonts/display.ttf"),
            *("/_stcore/health", "/files/results", "/files/backup"),
        ):
            assert fetch(target, host)[0] == 200, target
        assert import_game(fetch(f"/files/game/{table}", host)[2]).outcome
    finally:
        server.kill()
        server.wait()


if __name__ == "__main__":
    frozen = Path(sys.argv[1])
    games = json.loads((frozen / "expected.json").read_text("utf-8"))["games"]
    use_the_api(frozen / "data/editions")
    use_referee(frozen / "data/editions")
    use_printables(frozen / "data/editions")
    use_the_server(frozen / "data", next(n for n, g in games.items() if g["shelf"] == "finished"))
    print("Release 1's program still works.")
