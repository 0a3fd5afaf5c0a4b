import pytest

from referee.editions import load_content
from referee.games import all_games
from referee.text import ENGLISH, call_them, speaking


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rulebooks_examples_keep_their_own_players_at_any_table(game):
    content = load_content(game.id)
    with speaking(ENGLISH):
        call_them(("Xerxes", "Yolanda", "Zed"))
        at_a_table = game.figures(content)
    assert at_a_table == game.figures(content)
