"""Undo, corrections, and fixing an earlier entry."""

import pytest

from referee.core.dice import die
from referee.core.tabletop import Tabletop
from referee.games import PACKAGES
from tests.browser.leftovers import stocked
from tests.matches import played
from tests.server import new_match


def rolled(*faces):
    return new_match("takeover").replay([(die(face),) for face in faces])


def labels(tab):
    return [words for words, _ in tab.buttons()]


def below_the_bar(tab):
    return tab.frame["html"].partition("</header>")[2]


@pytest.mark.parametrize("game", PACKAGES)
def test_undo_and_redo_restore_the_screen_across_a_restart(referee, restart, game):
    table = referee.save(played(new_match(game).play(Tabletop.DICE.move), 30, style="random"))
    tablet, seen = referee.tablet(table), []
    for _ in range(4):
        seen.append(below_the_bar(tablet))
        tablet.press("Undo")
    assert len(set(seen)) > 1
    tablet = restart().tablet(table)
    for screen in reversed(seen):
        assert below_the_bar(tablet.press("Redo")) == screen
    assert "Redo" not in labels(tablet)


def test_undo_says_what_it_will_undo_and_the_ruling_leads_to_its_rule(referee):
    match = rolled(5, 2, 4)
    tablet, ruling = referee.tablet(referee.save(match)), match.rulings[0]
    assert f"Undo {ruling.text}" in labels(tablet) and ruling.text in below_the_bar(tablet)
    assert match.game.rulebook.home(ruling.rules[0]).title in tablet.press("Why?").text


def test_a_correction_changes_the_table_and_shows_in_the_log(referee):
    tablet = referee.tablet(table := referee.save(rolled(5, 2)))
    tablet.press("Menu", "Fix the table", "Number of US restaurants", "Bo", "7")
    assert referee.match(table).standings[1].score == 7
    tablet.press("Menu", "Fix the table", "A player’s name", "Ann").press("Save", value="bo")
    assert "Two players are called" in tablet.notice
    tablet.press("Save", value="Zoë").press("Log")
    newest, older = tablet.text.rpartition("Log")[2].split("Correction:")[1:]
    assert "Zoë" in newest and "7" in older


@pytest.mark.parametrize("game", PACKAGES)
def test_a_player_leaves_and_then_the_game_is_called(referee, game):
    table = referee.save(played(new_match(game, ("Ann", "Bo", "Cy")), 40, style="random"))
    tablet = referee.tablet(table).press("Menu", "Fix the table", "A player leaves", "Bo")
    assert [player.playing for player in referee.match(table).standings] == [True, False, True]
    assert 'class="player out"' in tablet.frame["html"]
    tablet.press("Menu", "Fix the table", "Call the game early", "End the game now")
    assert referee.match(table).outcome.reason in tablet.text and "Rematch" in labels(tablet)


def test_fixing_an_earlier_entry_shows_its_cost_before_anything_is_saved(referee, restart):
    table = referee.save(match := rolled(5, 2, 4, 2))
    tablet = referee.tablet(table).press("Log", "Fix entry 2").play(die(6)).press("Review")
    assert "1 later entry kept, 1 dropped" in tablet.text
    assert match.after(3).rulings[0].text in tablet.text.partition("would be dropped")[2]
    tablet.press("Cancel")
    assert referee.match(table).entries() == match.entries()
    tablet.press("Log", "Fix entry 2").play(die(6))
    later = restart()
    later.tablet(table).press("Review", "Keep this fix")
    assert later.match(table).entries() == rolled(5, 6, 2).entries()


def test_a_replay_steps_through_a_game_and_changes_nothing(referee):
    match = played(new_match("takeover"))
    tablet = referee.tablet(referee.save(match))
    tablet.press("Menu", "Replay", "10 ››", "Next ›", "Next ›", "‹ Back")
    assert f"entry 11 of {match.number}" in tablet.text
    then = referee.tablet(referee.save(match.after(11)))
    assert below_the_bar(tablet).split("</ul>")[0] == below_the_bar(then).split("</ul>")[0]
    assert "not counted" in tablet.tap("undo").notice
    assert match.outcome.reason in tablet.press("Leave the replay").text


def test_back_in_a_correction_goes_one_step(referee):
    tablet = referee.tablet(referee.save(rolled(5, 2)))
    tablet.press("Menu", "Fix the table", "A pawn", "Ann", "‹ Back", "Bo")
    assert "A pawn: Bo" in tablet.text


def test_a_half_built_secret_army_waits_for_its_builder_and_nobody_else(referee, restart):
    def panel(tab):
        return tab.frame["html"].partition('class="ask')[2].partition("</section>")[0]

    table = referee.save(stocked(secret_armies=True))
    tablet = referee.tablet(table).press("I am Ann", "Build your own", "casserole", "fossilised")
    army = panel(tablet)
    assert "Ann: build your army" in army
    assert "Bo: choose an army" in tablet.press("Hide Ann’s secrets", "I am Bo").text
    assert panel(tablet.press("Build your own", "bread", "Ready", "I am Ann")) == army
    assert panel(restart().tablet(table).press("Undo", "I am Ann")) == army
