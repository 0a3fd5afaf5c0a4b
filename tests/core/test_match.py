"""Folding moves, and fixing an earlier one."""

from enum import IntEnum

import pytest

from referee.api import IllegalMoveError, Move, new_game
from referee.core.amending import amend
from referee.core.dice import die
from referee.core.moves import Ruling
from tests.server import new_match


def rolled(*faces):
    return new_game("takeover", ["Ann", "Bo"]).replay([(die(face),) for face in faces])


def test_playing_leaves_the_earlier_match_as_it_was():
    before = rolled(5)
    after = before.play(die(2))
    assert (before.number, after.number) == (1, 2)
    assert after.previous is before and after.after(1) is before
    assert after.entries() == [(die(5),), (die(2),)]


def test_an_entry_of_several_moves_is_one_step_and_all_or_nothing():
    assert rolled().play(die(5), die(2)).previous.number == 0
    with pytest.raises(IllegalMoveError, match="1 to 6"):
        rolled().play(die(5), die(7))


def test_a_replay_names_the_entry_that_the_rules_refuse():
    with pytest.raises(IllegalMoveError, match=r"Entry 3 \(die 9\) is illegal: A die shows"):
        rolled(5, 2, 9)


def test_a_finished_game_takes_no_move_but_a_new_name():
    over = rolled(5, 2).play(Move("fix-call", ("now",)))
    with pytest.raises(IllegalMoveError, match="The game is over"):
        over.play(die(1))
    assert over.play(Move("fix-name", (1, "Cy"))).standings[1].name == "Cy"


def test_a_fix_keeps_later_entries_that_answer_the_same_question():
    fixed, dropped, _ = amend(rolled(5, 2, 4, 2, 6), 2, [(die(3),)])
    assert not dropped
    assert fixed.entries() == rolled(5, 3, 4, 2, 6).entries()


def test_a_fix_never_hands_one_players_die_to_another():
    # Bo now starts, so the 4 that Ann rolled is dropped, and Bo keeps his own 2.
    fixed, dropped, _ = amend(rolled(5, 2, 4, 2), 2, [(die(6),)])
    assert [step.number for step, _ in dropped] == [3]
    assert fixed.entries() == rolled(5, 6, 2).entries()


def test_a_fix_can_remove_an_entry_and_keeps_later_corrections():
    match = rolled(5, 2, 4).play(Move("fix-name", (0, "Di")))
    fixed, dropped, _ = amend(match, 3, [])
    assert (fixed.number, dropped, fixed.standings[0].name) == (3, (), "Di")


def test_a_whisper_reaches_its_seat_alone():
    ruling = Ruling("Ann spends.", ("ML9",), (0, "Ann buys mould."))
    assert ruling.seen_by(0) == Ruling("Ann buys mould.", ("ML9",))
    assert ruling.seen_by(1) == ruling.seen_by(None) == Ruling("Ann spends.", ("ML9",))


@pytest.mark.parametrize(
    "moves",
    [
        (),
        (Move("fix-leave", (True,)),),
        (Move("die", (3.0,)),),
        (Move("die", ([3],)),),
        (Move("die", 3),),
        (Move("die", (10**5000,)),),
        (Move(3, ()),),
        ("die 3",),
    ],
    ids=range(8),
)
def test_what_no_saved_game_could_hold_is_refused(moves):
    with pytest.raises(IllegalMoveError):
        new_match("takeover", ("Ann", "Bo", "Cy")).play(*moves)


def test_a_list_of_arguments_and_other_whole_numbers_are_kept_in_plain_form():
    (move,) = new_match("takeover").play(Move("die", [IntEnum("Face", "A B C").C])).entry
    assert (move, type(move.args[0])) == (Move("die", (3,)), int)
