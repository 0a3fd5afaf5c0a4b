import re

import pytest

from referee.editions import load_content
from referee.games import all_games
from referee.text import ENGLISH, call_them, speaking
from tests.matches import played
from tests.server import new_match


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rulebooks_examples_keep_their_own_players_at_any_table(game):
    content = load_content(game.id)
    with speaking(ENGLISH):
        call_them(("Xerxes", "Yolanda", "Zed"))
        at_a_table = game.figures(content)
    assert at_a_table == game.figures(content)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rename_reaches_every_ruling_though_the_examples_have_the_same_names(game):
    game.figures(load_content(game.id))
    over = played(new_match(game.id), 150)
    with speaking(ENGLISH):
        call_them(("Xerxes", "Yolanda"))
        log = " ".join(ruling.text for step in over.backwards() for ruling in step.rulings)
    assert "Xerxes" in log and not re.search(r"\b(Ann|Bo)\b", log)
