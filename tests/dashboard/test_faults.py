"""A fault of our own leaves the table a way on."""

import sys

from referee.core.dice import die
from tests.server import Server, new_match
from tests.wire import Wire

BREAKS_ONCE_PLAY_BEGINS = """
from referee.cli import main
from referee.dashboard.games.takeover import SCREEN
board = SCREEN.board
SCREEN.board = lambda scene: 1 / 0 if scene.state.round else board(scene)
main()
"""


def test_a_position_that_cannot_be_drawn_can_be_undone(tmp_path):
    with Server(tmp_path / "data", (sys.executable, "-c", BREAKS_ONCE_PLAY_BEGINS)) as server:
        table = server.save(new_match("takeover").play(die(5)))
        with Wire(server.host_link(page="table", table=table)) as tablet:
            assert "Undo the last move" in tablet.play(die(2)).text
            assert server.match(table).number == 2
            assert "Roll for me" in tablet.tap("undo").text
    assert "ZeroDivisionError" in server.output()
