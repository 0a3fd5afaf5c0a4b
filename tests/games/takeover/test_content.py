from itertools import combinations, pairwise
from math import dist
from random import Random
from typing import get_args

import pytest

from art.gallery import picture_names
from art.palette import contrast, text_on
from referee.games.takeover import GAME
from referee.games.takeover.layout import ring
from referee.games.takeover.states import STATES
from referee.games.takeover.tables import TOKENS, Square, SquareKind
from referee.lab.playout import play_out
from tests.games.takeover.table import CONTENT, RED, SIZE, deck, edited, square, track_of


def changed(table, index, **cells):
    rows = list(getattr(CONTENT, table))
    rows[index] = rows[index].model_copy(update=cells)
    return edited(**{table: rows})


def test_the_rulebook_has_every_rule():
    assert set(GAME.rulebook.rules) == {f"FT{n}" for n in range(1, 30)}
    assert {rule.rule for rule in GAME.house_rules if rule.rule} <= set(GAME.rulebook.rules)


def test_ft24_the_track_has_every_kind_of_square_and_each_chain_the_same_share():
    assert {sq.kind for sq in CONTENT.squares} == set(get_args(SquareKind))
    shares = {tuple(sorted(s.kind for s in CONTENT.squares if s.chain == c)) for c in CONTENT.chain}
    assert shares == {("cook-off", "home", "lose", "plain", "plant-two")}


def test_ft24_the_map_has_fifty_states_that_do_not_overlap_and_lie_the_right_way():
    assert len({state.name for state in STATES.values()}) == 50
    assert min(dist(a[2:], b[2:]) for a, b in combinations(STATES.values(), 2)) > 0.999
    for west, east in pairwise(["CA", "UT", "KS", "TN", "NC", "ME"]):
        assert STATES[west].x < STATES[east].x
    for north, south in pairwise(["ME", "NY", "PA", "VA", "NC", "GA", "FL"]):
        assert STATES[north].y < STATES[south].y


def test_ft26_a_chain_has_a_token_for_ten_states_and_every_corner():
    assert 10 + len(CONTENT.corners) == TOKENS


def test_text_can_be_read_on_every_chains_colour():
    assert min(contrast(c.colour, text_on(c.colour)) for c in CONTENT.chains) >= 4.5


def test_every_picture_exists():
    used = {cell.picture for cell in ring(CONTENT).cells} | {c.picture for c in CONTENT.cards}
    used |= {chain.emblem for chain in CONTENT.chains} | {GAME.picture}
    assert used | {chapter.picture for chapter in GAME.rulebook.chapters} <= picture_names()


@pytest.mark.parametrize("content", [CONTENT, *(track_of(*s) for s in ((4, 4), (5, 8), (23, 15)))])
def test_any_valid_track_makes_a_clockwise_ring_with_europe_in_its_corners(content):
    assert list(content.problems()) == []
    columns, rows, cells = ring(content)
    places = [(cell.column, cell.row) for cell in cells]
    assert [cell.number for cell in cells] == list(range(1, len(content.track) + 1))
    assert len(set(places)) == 2 * (columns + rows) - 4
    assert all(dist(a, b) == 1 for a, b in pairwise([*places, places[0]]))
    corners = [(cell.column, cell.row) for cell in cells if cell.kind == "europe"]
    assert corners == [(0, 0), (columns - 1, 0), (columns - 1, rows - 1), (0, rows - 1)]
    assert play_out(GAME, GAME.setup("AB", content), ["bold"] * 2, Random(0)).state.outcome


HOME, TAKEOUT = square("home", RED) - 1, square("takeout") - 1
LONGER = [*CONTENT.track, Square(number=SIZE + 1, kind="takeout")]


@pytest.mark.parametrize(
    ("content", "message", "where"),
    [
        (changed("track", HOME, kind="plain"), "no home for the chain “red”", ("track", None, "")),
        (
            changed("track", HOME + 1, kind="home", chain=RED, name=""),
            "already has a home",
            ("track", HOME + 1, "kind"),
        ),
        (changed("track", HOME, chain="rad"), "Did you mean “red”?", ("track", HOME, "chain")),
        (changed("track", HOME, chain=""), "needs a chain", ("track", HOME, "chain")),
        (changed("track", TAKEOUT, chain=RED), "has no chain", ("track", TAKEOUT, "chain")),
        (changed("track", TAKEOUT, name="Peru"), "Only a corner", ("track", TAKEOUT, "name")),
        (changed("track", 0, name=""), "needs a name", ("track", 0, "name")),
        (changed("track", 0, kind="takeout"), "4 “europe” squares", ("track", None, "")),
        (changed("track", 5, number=5), "skip 6", ("track", None, "")),
        (changed("track", 5, number=5), "listed twice", ("track", 5, "number")),
        (edited(track=LONGER), "Opposite sides must be equal", ("track", None, "")),
        (edited(track=[]), "4 “europe” squares", ("track", None, "")),
        (track_of(3, 5), "Each side needs 4", ("track", None, "")),
        (changed("chains", 1, name="subway"), "listed twice", ("chains", 4, "name")),
        (changed("chains", 1, emblem="symbols/sun"), "listed twice", ("chains", 1, "emblem")),
        (changed("chains", 1, region="Ohio"), "Did you mean “OH”?", ("chains", 1, "region")),
        (edited(chains=[]), "2 to 8 chains", ("chains", None, "")),
        (changed("cards", 1, number=1), "listed twice", ("cards", 1, "number")),
        (edited(cards=[]), "there are no cards", ("cards", None, "")),
    ],
)
def test_unplayable_content_is_refused_with_the_reason_and_the_place(content, message, where):
    assert where in [found[1:] for found in content.problems() if message in found.message]


def test_ft25_no_chain_of_cards_can_loop():
    first, second, *_ = (sq.number for sq in CONTENT.squares if sq.kind == "takeout")
    there, back = ("forward", second - first, True), ("back", second - first, True)
    (problem,) = deck(there, back).problems()
    assert "“Test 1” and “Test 2” could loop for ever" in problem.message
    assert list(deck(there, back[:2]).problems()) == []
