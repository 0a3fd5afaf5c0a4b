"""Moves that earlier releases stored for several. The frozen games hold hundreds more."""

import json

import pytest

from referee.api import IllegalMoveError, Move
from referee.core.dice import die
from referee.store.old_moves import replayed
from referee.store.restore_backup import Restored, restore
from tests.games.lunch_rush.table import BO, Full, Scorekeeper, dealt, move_from
from tests.store.saving import download, tamper

CASES = {
    "just-right 5": (lambda: Scorekeeper().play("served 1"), (5, "serve 5")),
    "bid-by 2 11": (lambda: Full(4).play(4), ("pass", "pass", "bid 11")),
    "bid-by 3 9": (lambda: Full(4).play(4, "bid 9"), ("pass", "pass", "bid 9")),
    "discard-by 1": (lambda: Full(4).play(4), ("pass", "discard")),
    "nobody bid": (lambda: Full(4).play(4, "bid 9"), ("pass",) * 3),
    "unstolen 3 2": (lambda: Full().win(BO, 5), ("nobody steal", "serve 3 2")),
}


@pytest.mark.parametrize("old", CASES)
def test_it_is_read_as_the_moves_that_it_stood_for_and_the_rules_refuse_it(old):
    table, moves = CASES[old]
    assert replayed(table().match, (move_from(old),)).entry == tuple(map(move_from, moves))
    with pytest.raises(IllegalMoveError):
        table().match.play(move_from(old))


def test_one_in_the_middle_of_an_entry_is_read_from_where_the_others_led():
    match = replayed(Full(4).match, (die(4), Move("bid", (9,)), move_from("bid-by 2 11")))
    assert match.entry == tuple(map(move_from, (4, "bid 9", "pass", "bid 11")))


@pytest.mark.parametrize("old", ["bid-by 0 13", "bid-by 1 7", "bid-by", "just-right 4", "move 2 x"])
def test_one_that_was_never_legal_is_still_refused(old):
    for table in (Full().play(4, "bid 9"), dealt("1 2 3 4 5 13", "1 2 3 4 5 12").play(4)):
        with pytest.raises(IllegalMoveError, match="is illegal"):
            replayed(table.match, (move_from(old),))


def test_it_can_be_undone_and_redone_and_its_copy_with_ordinary_moves_agrees(store, folder, reopen):
    table = store.games.create(match := Full(4).play(4).match.play(*[Move("pass")] * 4)).id
    backup, old = download(store), json.dumps([["nobody", "bid"]])
    tamper(
        folder, "UPDATE entries SET moves = ?, digest = NULL WHERE number = ?", old, match.number
    )
    reopen().games.undo(table, 1)
    assert reopen().games.redo(table, 2).match.entries() == match.entries()
    assert restore(reopen(), backup) == Restored(0, 0, 0)
