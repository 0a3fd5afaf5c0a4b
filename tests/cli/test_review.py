"""`referee review`."""

import json

from typer.testing import CliRunner

from referee.api import export_game
from referee.cli import app
from tests.matches import played
from tests.server import new_match


def test_it_prints_one_review_as_text_and_as_json(tmp_path):
    match = played(new_match("takeover", ("[b]Ann", "李明"), executive=True), style="random")
    (file := tmp_path / "game.json").write_bytes(export_game(match))
    text, data = (
        CliRunner().invoke(app, ["review", str(file), *f]).stdout for f in ([], ["--json"])
    )
    found = json.loads(data)
    assert found["chart"][-1]["chances"][match.outcome.winners[0]] == 1
    turn = found["turning_point"]
    assert (turn and f"Turning point, entry {turn['entry']}:" in text) or "Turning" not in text
    for player in found["players"]:
        worst = player["costliest"][0]
        assert f"\n{player['name']}: " in text and 0 < player["accuracy"] < 1
        assert f"Entry {worst['entry']}: {worst['played']}. Better: {worst['other']}." in text
        start, *changes, end = player["account"].values()
        assert abs(start + sum(changes) - end) < 1e-9
