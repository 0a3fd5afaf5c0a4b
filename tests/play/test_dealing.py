"""The referee's deck is shuffled once, from the game's seed, and is as fair as a real one."""

from collections import Counter
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from referee.core.autoplay import completed, draw
from referee.core.moves import Move
from referee.games.lunch_rush import hands
from referee.play.dice import Dice
from referee.store import games
from referee.store.restore_backup import restore
from tests.browser.leftovers import stocked
from tests.play.test_computers import cards
from tests.server import new_match
from tests.store.saving import adopt, download, export_of
from tests.tabs import Referee
from tools.benchmarks.deals import deals, lunch

START = new_match("lunch-rush", level="full", dealt=True)


def deck(seed):
    """Drawn to the end, with no game played."""
    state, order = START.state, []
    while any(state.stock[0]):
        prompt = hands.ask_draw(state := state._replace(owed=(0,)))
        order.append(
            move := draw(prompt, Dice(seed)(SimpleNamespace(prompt=prompt, challenge=None)))
        )
        state, _ = hands.draw(state, move)
    return [move.args[0] for move in order]


def test_a_seed_gives_the_deck_that_it_always_has():
    assert deck("a seed")[:8] == [2, 2, 5, 10, 1, 3, 13, 11]


def test_successive_cards_are_as_independent_as_a_shuffled_decks():
    decks = [deck(f"seed {n}") for n in range(1000)]
    copies = Counter(decks[0])
    pairs = Counter(pair for each in decks for pair in pairwise(each))
    fair = {(a, b): 1000 * copies[a] * (copies[b] - (a == b)) / 54 for a in copies for b in copies}
    # Of fair shuffles, about one run in a thousand would pass 240 here, or 36 below.
    assert sum((pairs[pair] - n) ** 2 / n for pair, n in fair.items()) < 240
    tops = Counter(each[0] for each in decks)
    assert sum((tops[c] - 1000 * n / 54) ** 2 / (1000 * n / 54) for c, n in copies.items()) < 36


@pytest.mark.slow
@pytest.mark.parametrize("skips", [False, True])
def test_no_undo_or_other_choice_changes_a_decks_order(referee, monkeypatch, skips):
    for seed in range(3):
        monkeypatch.setattr(games, "new_secret", lambda seed=seed: f"seed {seed}")
        match = lunch(referee, Random(seed), skips, undoes=0.15)
        dealt = [card for cards in deals(match) for card in cards]
        assert len(dealt) > 20 and dealt == deck(f"seed {seed}")[: len(dealt)]


def test_the_first_hands_are_the_same_whoever_starts(referee):
    table = referee.save(START)
    ann, tablet = referee.phone(table, 0), referee.tablet(table)
    tablet.play(Move("first", (0,)))
    hand = cards(ann.reload())
    tablet.press("Undo").play(Move("first", (1,)))
    assert len(hand) == 6 and cards(ann.reload()) == hand


def test_a_fix_never_deals_out_of_order(referee, monkeypatch):
    monkeypatch.setattr(games, "new_secret", lambda: "a seed")
    match = lunch(referee, Random(1), skips=True)
    for number in range(3, match.number, 5):
        tablet = referee.tablet(table := referee.save(match))
        assert tablet.tap("begin-fix", number).tap("keep-fix").notice.startswith("Fixed")
        dealt = [card for cards in deals(referee.match(table)) for card in cards]
        assert dealt == deck("a seed")[: len(dealt)]


def test_the_deck_travels_in_a_hosts_files_and_in_no_frame(referee, tmp_path):
    store, table = referee.room.store, referee.save(START)
    seed = store.games.load(table).seed
    restored, imported = (Referee(tmp_path / name).room.store for name in "ab")
    restore(restored, download(store))
    assert restored.games.load(table).seed == seed
    assert imported.games.load(adopt(imported, export_of(store, table))).seed == seed
    assert len(seed) == 32 and seed != store.games.load(referee.save(START)).seed
    assert seed not in str(referee.phone(table, 0).press("Log").frame)
    restored.close(), imported.close()


def test_each_food_draws_its_own_cover():
    match, runs = stocked(secret_armies=True).play(Move("preset", (0, "raiders"))), 0
    for seed in range(200):
        entry = completed(match, [Move("preset", (1, "raiders"))], Dice(f"seed {seed}")).entry
        covers = [move for move in entry if move.kind == "draw-cover"]
        runs += sum(a == b for a, b in pairwise(covers))
    assert runs / (200 * (len(covers) - 1)) == pytest.approx(1 / 6, abs=0.03)
