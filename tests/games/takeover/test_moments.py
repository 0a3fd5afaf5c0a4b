"""What the screen stages for each event, and what it promises about a landing square."""

import re
from random import Random

import htpy as h
import pytest

from referee.core.autoplay import draw
from referee.dashboard.games.takeover.landings import outlook
from referee.dashboard.games.takeover.moments import moments
from referee.games.takeover.events import Closed, WentBankrupt
from referee.games.takeover.moving import landing
from referee.games.takeover.regions import NORTHEAST, SOUTHWEST
from tests.games.takeover.table import ANN, BO, GREEN, Table, deck, square

QUIET = square("plain", GREEN)


def shown(table):
    """Each card's words, and each trip's path."""
    found = []
    for beat in moments(table.state, table.events):
        html = re.sub(
            r'<svg class="die"[^>]*aria-label="(\d)"',
            r"[\1]<svg",
            "".join(h.div[beat].iter_chunks()),
        )
        words = " ".join(re.sub("<[^>]+>", " ", html).split())
        found += re.findall('data-path="([^"]+)"', html) or [words]
    return found


def for_germany(**rules):
    return Table(**rules).play("fix-corner", 1, BO)


def test_a_pawn_walks_square_by_square_round_the_end_of_the_track_and_takes_a_corner():
    assert shown(Table().put(ANN, 39).roll(2)) == [
        "square-38 square-39 square-0",
        "player-0 square-0",
        "Ann takes Germany! A restaurant in Europe.",
    ]


def test_a_contest_shows_both_sides_their_dice_and_totals_and_the_result():
    assert shown(for_germany().land(1).roll(3, 1, 5)) == ["Ann [3] 3 Bo [1] [5] 5 Bo holds on!"]
    six = shown(for_germany().land(1).roll(6))[0]
    assert six == "Ann [6] 6 Bo No roll needed – Ann wins the contest!"
    table = for_germany(executive=True).leading(ANN, SOUTHWEST).leading(BO, NORTHEAST)
    assert shown(table.land(1).roll(2, 4)) == [
        "Ann [2] + 2 4 Bo [4] wins ties 4 A tie: Bo holds on!"
    ]


def test_a_card_a_rescue_and_a_bankruptcy():
    table = Table(content=deck(("plant", 2), "cancel-bankrupt"))
    assert shown(table.draw(1)) == ["Test 1 Plant 2 restaurants.", "player-0 TX", "player-0 LA"]
    assert shown(table.draw(2).land(square("bankrupt")))[1:] == [
        "Ann is saved! Test 2 cancels the loss."
    ]
    assert shown(table.land(square("bankrupt")))[1:] == [
        *("TX player-0", "LA player-0"),
        "Bankrupt! Ann loses 2 restaurants.",
    ]


@pytest.mark.parametrize("safe_ten", [False, True])
def test_what_a_landing_square_promises_is_what_the_rules_then_do(safe_ten):
    asks = {"Battle": ("rival", "contest", "walkover"), "Draw": ("draw",), "Plant": ("plant",)}
    asks["Attack"], promises = ("rival", "contest"), set()
    for seed in range(6):
        rng, match = Random(seed), Table(4, executive=True, safe_ten=safe_ten).match
        while prompt := match.prompt:
            move = draw(prompt, rng)
            state, match = match.state, match.play(move)
            if prompt.kind != "move":
                continue
            steps, seat = move.args[0], prompt.seats[0]
            promise = outlook(state, steps, landing(state, seat, steps)).split()[0]
            was, now = state.owners[seat], match.state.owners[seat]
            next_, events = match.prompt and match.prompt.kind, {type(e) for e in match.events}
            promises.add(promise)
            if promise == "Lose":
                assert next_ == "lose" or events & {Closed, WentBankrupt}
            elif promise == "Nothing":
                assert next_ in ("roll", None) and (was.places, was.cards) == (
                    now.places,
                    now.cards,
                )
            elif promise in asks:
                # A battle may have nothing to roll for.
                assert next_ in asks[promise] or promise == "Battle"
            else:
                kept = {"Take": len(now.corners) > len(was.corners), "Use": now.cards != was.cards}
                assert (kept | {"Home": match.outcome})[promise]
    assert promises >= {"Battle", "Draw", "Plant", "Attack", "Lose", "Nothing", "Take"}
