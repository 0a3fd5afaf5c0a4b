"""The game sheet holds enough to set a game up again."""

import re

import pytest

from printables.catalogue import all_parts
from printables.formats import make
from printables.kit import Job
from printables.kits.takeover import KIT
from printables.options import Options
from referee.core.moves import Move
from tests.games.takeover.table import CONTENT
from tests.matches import played
from tests.printables.checks import faults
from tests.printables.reading import fields
from tests.server import new_match


def sheet_of(match, **options):
    view = match and match.game.view(match.state, None)
    content = view.content if view else CONTENT
    return make(KIT, Job(content, Options(parts=("game-sheet",), **options), view), "pdf")


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


@pytest.mark.parametrize("executive", [False, True])
def test_the_board_can_be_set_up_again_from_it_at_any_point(executive):
    whole = played(new_match("takeover", ("Ann", "Bo", "Cy"), executive=executive), seed=3)
    kept = set()
    for entry in (*range(8, whole.number, whole.number // 6), whole.number):
        state = whole.after(entry).state
        said = fields(sheet_of(whole.after(entry)))
        for number, owner in enumerate(state.owners, 1):
            row = {key.partition(", ")[2]: v for key, v in said.items() if f" {number}," in key}
            assert row["Name"] == owner.name
            assert numbers(row["Pawn on square"])[0] == owner.at + 1
            assert set(re.findall(r"\b[A-Z]{2}\b", row["In the US"])) == set(owner.states)
            assert ("Leads" in row["In the US"]) == (number - 1 in state.leaders.values())
            corners = [state.content.squares[at].name for at in sorted(owner.corners)]
            assert row["In Europe"] == ", ".join(corners)
            assert row["In all"] == str(owner.restaurants)
            kept = (kept if number > 1 else set()) | set(numbers(row["Cards kept"]))
        gone = kept | set(numbers(said["Order Takeout discards"]))
        assert set(state.content.card) - gone == set(state.pile)
        stands = said["Where the game stands"]
        turn = f"Round {state.round}: it is {state.owners[state.mover].name}’s turn"
        assert (state.outcome.reason if state.outcome else turn) in stands
        assert ("Executive rules" in stands) == executive


def test_it_tells_of_house_rules_a_leaver_and_a_name_that_cannot_be_printed():
    rules = {"round-limit": 20, "safe-ten": True}
    match = played(new_match("takeover", ("Ann 🍔", "Bo", "Cy"), **rules), 20)
    said = fields(sheet_of(match.play(Move("fix-leave", (2,)))))
    assert (said["Player 1, Name"], said["Player 3, Pawn on square"]) == ("Ann ?", "Has left")
    for words in ("protect against everything", "20 rounds at most", "U+1F354"):
        assert words in said["Where the game stands"]


def test_a_move_that_is_half_made_keeps_its_dice():
    whole = played(new_match("takeover", executive=True), 40)
    match = next(m for n in range(40) if (m := whole.after(n)).prompt.kind == "move")
    first, second = match.state.step.dice
    assert f"so far: {first}, {second}." in fields(sheet_of(match))["Where the game stands"]


def test_before_the_first_roll_every_pawn_has_yet_to_start():
    said = fields(sheet_of(new_match("takeover")))
    assert said["Player 1, Pawn on square"].endswith("Home, yet to start")


def test_five_long_names_fit_on_letter():
    names = [letter * 80 for letter in "WM明Ж김"]
    pdf = sheet_of(played(new_match("takeover", names), 200), paper="letter")
    assert set(names) <= set(fields(pdf).values())
    assert faults(pdf) == []


def test_without_a_game_it_is_blank_and_printed_only_when_asked_for():
    assert set(fields(sheet_of(None, players=2)).values()) == {""}
    assert not next(p for p in all_parts(KIT, Job(CONTENT)) if p.id == "game-sheet").usual
