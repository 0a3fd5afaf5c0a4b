"""A table is dealt the colours that are easiest to tell apart, wherever it is dealt them."""

from itertools import combinations

import pytest

from printables.company import company, mark
from printables.options import Options
from referee.api import new_game
from referee.games.takeover import GAME
from referee.games.takeover.seating import difference
from tests.dashboard.conftest import referee, restart
from tests.evening.organising import NAMES, started, tablet_at
from tests.games.takeover.table import CONTENT, GREEN, ORANGE, PURPLE, RED, YELLOW, edited

__all__ = ["referee", "restart"]
ORDER = [PURPLE, YELLOW, GREEN, ORANGE, RED]


def closest(chains):
    return min(difference(*pair) for pair in combinations(chains, 2))


def dealt(content):
    return [content.chain[side.id] for side in GAME.sides_to_deal(content)]


def chains_of(match):
    return [owner.chain for owner in match.state.owners]


def test_red_and_green_look_alike_to_the_colour_blind_and_purple_and_yellow_do_not():
    assert closest(map(CONTENT.chain.get, (RED, GREEN))) < 20
    assert closest(map(CONTENT.chain.get, (PURPLE, YELLOW))) > 100


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_other_chains_would_be_easier_to_tell_apart(players):
    best = max(map(closest, combinations(CONTENT.chains, players)))
    assert closest(dealt(CONTENT)[:players]) == best


def test_an_edition_is_dealt_by_its_own_colours():
    colours = ("#808080", "#000000", "#909090", "#707070", "#ffffff")
    pairs = zip(CONTENT.chains, colours, strict=True)
    content = edited(chains=[chain.model_copy(update={"colour": c}) for chain, c in pairs])
    assert [chain.id for chain in dealt(content)[:2]] == [RED, GREEN]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_set_up_the_api_an_evening_and_the_kit_agree(referee, players):
    form = referee.open("page=new&game=takeover")
    for _ in range(players - 2):
        form.tap("add")
    set_up = referee.match(form.press("Start").seen["table"])
    started(referee, NAMES[:players])
    evening = referee.match(tablet_at(referee, 1).seen["table"])
    assert chains_of(set_up) == chains_of(new_game(GAME.id, NAMES[:players])) == ORDER[:players]
    assert chains_of(evening) == ORDER[: len(evening.setup.players)]
    assert [*company(GAME, CONTENT, Options(players=players)).sides] == ORDER[:players]


def test_old_marks_and_games_saved_without_chains_mean_what_they_did():
    assert mark(GAME, CONTENT, Options(sides=(ORANGE, RED))) == "V1-2AB"
    state = GAME.start(GAME.setup(NAMES[:2], CONTENT))
    assert [owner.chain for owner in state.owners] == [ORANGE, RED]
