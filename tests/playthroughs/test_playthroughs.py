"""Whole games as readable text: replayed, and compared with what the referee says today.

The first line is the set-up. Each line that starts with ">" is one move, and the ruling follows.
A set-up's "tables" names a module whose CONTENT is played in place of the built-in content.
After a deliberate change, `REWRITE=1 pytest tests/playthroughs` rewrites the rulings.
"""

import json
import os
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from referee.core.match import Match
from referee.core.moves import Move
from referee.core.setup import Player
from referee.editions import load_content
from referee.games import get_game
from tests.conformance import assert_reason_follows_names

each_playthrough = pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda p: p.stem
)


def transcript(match, tables=""):
    setup = match.setup
    head = {"game": match.game.id, "players": setup.players, "house_rules": setup.house_rules}
    lines = [json.dumps(head | ({"tables": tables} if tables else {}), ensure_ascii=False)]
    for step in reversed(list(match.backwards())):
        for move, ruling in zip(step.entry, step.rulings, strict=True):
            words = (json.dumps(arg, ensure_ascii=False) for arg in move.args)
            lines.append(" ".join([">", move.kind, *words]))
            if ruling.text:
                lines.append(f"    {ruling.text} [{' '.join(ruling.rules)}]")
    lines.append(f"= {match.outcome.ending}: {match.outcome.reason}")
    return "\n".join(lines) + "\n"


def replay(text):
    first, *lines = text.splitlines()
    head = json.loads(first)
    game, players = get_game(head["game"]), [Player(*player) for player in head["players"]]
    content = import_module(head["tables"]).CONTENT if "tables" in head else load_content(game.id)
    match = Match.begin(game, game.setup(players, content, head["house_rules"]))
    for line in lines:
        if line.startswith(">"):
            _, kind, *args = shlex.split(line, posix=False)
            match = match.play(Move(kind, tuple(map(json.loads, args))))
    return match


@each_playthrough
def test_the_referee_still_rules_as_written(path):
    text = path.read_text("utf-8")
    today = transcript(replay(text), json.loads(text.splitlines()[0]).get("tables", ""))
    if os.environ.get("REWRITE"):
        path.write_text(today, "utf-8")
    assert today == path.read_text("utf-8")


@each_playthrough
def test_a_new_name_reaches_the_reason_for_each_ending(path):
    assert_reason_follows_names(replay(path.read_text("utf-8")))
