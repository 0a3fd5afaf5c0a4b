"""Play now, the ladder, the special, trying again, and what counts as assisted."""

import io
from contextlib import closing
from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from referee.core.characters import CHARACTERS
from referee.core.computers import Computer, seating
from referee.core.corrections import CONCEDE
from referee.core.dice import die
from referee.core.moves import Move
from referee.dashboard.pages import alone
from referee.dashboard.table.banter import banter, voices
from referee.experts import get_expert
from referee.games import PACKAGES, get_game
from referee.league.results import results
from referee.play import dice
from referee.play.alone import special_of, start_special
from referee.play.feats import Feats
from referee.review.reviewer import review
from referee.store.backups import backup_to_download
from referee.store.exports import export_game, read_export
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.matches import played
from tests.review.test_review import lopsided
from tests.server import new_match
from tests.tabs import Referee

DAY = date(2026, 3, 1)
GIVE_UP = Move(CONCEDE, (0,))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(dice, "DICE", Random(0))


def play_out(referee, tab, choose=None, taps=2000):
    """As the expert would, but by hand."""
    table, rng = tab.seen["table"], Random(0)
    for _ in range(taps):
        if (match := referee.match(table)).outcome:
            break
        if tab.frame["pause"]:
            tab.tap("skip")
        elif match.prompt.weights:
            tab.tap("roll")
        else:
            bot = choose or get_expert(match.game)
            tab.play(bot(match.game.view(match.state, 0), match.prompt, 0, rng))
    return referee.match(table)


def beat_the_next(referee, game="lunch-rush"):
    for _ in range(20):
        tab = referee.open().tap("now", game)
        if play_out(referee, tab).outcome.winners == (0,):
            return tab
    raise AssertionError("The expert never won.")


def feats(referee):
    return Feats(referee.room.store.history)


@pytest.mark.parametrize("game", PACKAGES)
def test_play_now_is_one_tap_from_home_to_a_decision(referee, game):
    tab = referee.open().press(f"Play now: {get_game(game).title}")
    match = referee.match(tab.seen["table"])
    assert 0 in match.prompt.seats and match.prompt.moves[1:] and not match.prompt.weights
    assert [player.name for player in match.standings] == ["Chef", "Chip"]
    assert not tab.frame["pause"] and "Pass the tablet" not in tab.text


def test_a_win_opens_the_next_rung_and_a_backup_carries_it(referee, tmp_path):
    page = referee.open("page=alone")
    assert page.tap("rung", "lunch-rush", "waffles").notice == "Beat Chip first."
    page.tap("rung", "lunch-rush", "chip", name="Mo").play(GIVE_UP)
    assert feats(referee).beaten("lunch-rush") == 0 and "Play again" in page.text
    tab = beat_the_next(referee)
    assert [feats(referee).beaten(game) for game in ("lunch-rush", "takeover")] == [1, 0]
    players = referee.match(tab.press("Next: Waffles").seen["table"]).standings
    assert [player.name for player in players] == ["Mo", "Waffles"]
    with closing(Store(tmp_path / "other")) as other:
        restore(other, io.BytesIO(backup_to_download(referee.room.store)))
        assert Feats(other.history).beaten("lunch-rush") == 1


def test_undoing_a_win_takes_its_rung_back(referee):
    beat_the_next(referee).tap("undo").tap("undo")
    assert feats(referee).beaten("lunch-rush") == 0


def suggestion(referee, tab):
    tab.press("Suggest a move", "I’ll manage")
    assert not referee.room.store.games.load(tab.seen["table"]).assisted
    return tab.press("Suggest a move", "Ask anyway", "Back")


def undone_roll(referee, tab):
    play_out(referee, tab, taps=8)
    while "That counts as help" not in tab.press("Undo").text:
        pass
    return tab.press("Undo anyway")


def correction(referee, tab):
    return tab.play(Move("fix-pawn", (0, 5))).press("Undo")


def handed_over(referee, tab):
    return tab.play(seating(1, Computer("easy")))


def fix(referee, tab):
    match = referee.match(tab.seen["table"])
    tab.play(match.prompt.moves[0]).tap("begin-fix", match.number + 1)
    return tab.play(match.prompt.moves[1]).tap("keep-fix")


@pytest.mark.parametrize("help_", [suggestion, undone_roll, correction, handed_over, fix])
def test_help_marks_a_game_for_good(referee, tmp_path, help_):
    tab = referee.open().tap("now", "takeover")
    games, table = referee.room.store.games, tab.seen["table"]
    before = export_game(games.rows(table))
    assert not games.load(table).assisted
    help_(referee, tab)
    assert games.load(table).assisted
    tab.reload().play(Move("fix-leave", (1,)))
    assert "An assisted game" in tab.text and "assisted" in referee.open("page=history").text
    assert feats(referee).beaten("takeover") == 0 and not results(referee.room.store.history)
    with closing(Store(tmp_path / "other")) as other:
        there = other.games.adopt(read_export(before)).id
        other.games.adopt(read_export(export_game(games.rows(table))))
        assert other.games.load(there).assisted
    games.adopt(read_export(before))
    assert games.rows(table).fold().assisted


def test_among_people_only_a_suggestion_is_help_and_the_phones_are_told(referee):
    table = referee.save(new_match("takeover", executive=True).play(die(6), die(1)))
    tablet, phone = referee.tablet(table), referee.phone(table, 1)
    tablet.reload().tap("roll").press("Undo").play(Move("fix-pawn", (0, 3)))
    assert not referee.room.store.games.load(table).assisted
    assert "assisted" in tablet.play(die(2)).play(die(5)).press("Suggest a move").notice
    assert "The expert was asked for a move" in phone.follow().text


def finish(referee, tab):
    game = referee.match(tab.seen["table"]).game
    assert play_out(referee, tab, game.bots["bold"]).outcome
    return tab


def special(referee, day):
    return referee.tablet(start_special(referee.room.store, day))


@pytest.mark.parametrize("days", range(3))
def test_two_devices_get_the_same_special_and_another_on_another_day(referee, tmp_path, days):
    day = DAY + timedelta(days)

    def story(at, when):
        return play_out(at, special(at, when), special_of(when).bots["sensible"], 40).entries()[1:]

    with closing((other := Referee(tmp_path / "other")).room):
        assert story(referee, day) == story(other, day) != story(other, day + timedelta(3))
    assert special_of(day) != special_of(day + timedelta(1))


def test_the_specials_dice_are_the_same_whatever_is_played(referee):
    day = next(d for n in range(3) if special_of(d := DAY + timedelta(n)).id == "lunch-rush")
    hungers = []
    for pick in (0, -1):
        match = play_out(referee, special(referee, day), lambda _, asked, *__: asked.moves[pick])  # noqa: B023
        made = (each for step in reversed([*match.backwards()]) for each in step.made())
        hungers.append([move for state, move, _ in made if state.phase == "hunger"][:6])
    assert hungers[0] == hungers[1] and len(set(hungers[0])) > 1


def test_only_the_first_try_counts_and_a_streak_needs_every_day(referee, monkeypatch):
    monkeypatch.setattr(alone, "date", SimpleNamespace(today=lambda: DAY))
    today = DAY
    for ago in (4, 2, 1):
        finish(referee, special(referee, today - timedelta(ago)))
    page = referee.open("page=alone")
    assert "Your streak: 2 days" in page.text
    first = page.press("Play today’s special").seen["table"]
    finish(referee, special(referee, today))
    assert feats(referee).streak(today) == 2
    assert page.reload("page=alone").press("Carry on").seen["table"] == first
    finish(referee, page).press("Your streak")
    assert "Streak: 3 days" in page.text
    assert feats(referee).streak(today + timedelta(2)) == 0


def test_an_assisted_or_conceded_special_earns_no_streak(referee):
    finish(referee, special(referee, DAY).play(seating(1, Computer("easy"))))
    special(referee, DAY - timedelta(1)).play(GIVE_UP)
    assert feats(referee).streak(DAY) == 0


@pytest.mark.parametrize("game", PACKAGES)
def test_a_mistake_is_tried_again_and_the_saved_game_is_untouched(referee, game):
    match, found = lopsided(game)
    worst, games = found.costliest(1)[0], referee.room.store.games
    table, before = referee.save(match), match.after(worst.entry - 1)
    stored, tab = games.rows(table), referee.open(f"page=review&table={table}")
    while tab.frame["is_unfinished"]:
        tab.reload()
    assert f"You played: {worst.played}." in tab.press("Try it again").text
    assert "Not that." in tab.play(match.after(worst.entry).entry[0]).text
    assert tab.play(GIVE_UP).notice and tab.play(Move("nonsense")).notice
    best = get_expert(match.game).suggest(match.game.view(before.state, 1), before.prompt, 1)
    assert best.text in tab.press("Suggest a move").text
    assert "That’s it!" in tab.press("Do it").text
    assert games.rows(table) == stored


def test_nothing_is_tried_again_in_a_game_that_is_still_on(referee):
    match = lopsided("lunch-rush")[0]
    step = review(match).costliest(1)[0].entry - 1
    page = referee.open(f"page=retry&table={referee.save(match.previous)}&step={step}")
    assert "once the game is over" in page.text


@pytest.mark.parametrize("character", CHARACTERS, ids=lambda each: each.id)
def test_banter_claims_the_lead_only_when_it_has_it(character):
    start = new_match("takeover", ("Mo", character.name), executive=True)
    voice, said = voices()[character.id], set()
    for seed in range(3):
        for step in played(start.play(seating(1, Computer(character.id))), seed=seed).backwards():
            line, (mo, me) = banter(step).partition("“")[2][:-1], step.standings
            assert line not in voice.ahead or me.score > mo.score
            assert line not in voice.behind or me.score < mo.score
            said.add(line)
    assert said & {*voice.ahead, *voice.behind} and said & {*voice.whenever}


def test_emptying_the_bin_loses_no_rung_or_streak_and_gives_no_second_try(referee, tmp_path):
    store = referee.room.store
    beat_the_next(referee)
    finish(referee, special(referee, DAY - timedelta(1)))
    special(referee, DAY)
    for game in store.history.shelf("finished") + store.history.shelf("playing"):
        store.bin.put(game.id)
    assert store.bin.empty(float("inf")) >= 3
    finish(referee, special(referee, DAY))
    with closing(Store(tmp_path / "other")) as other:
        restore(other, io.BytesIO(backup_to_download(store)))
        for kept in (feats(referee), Feats(other.history)):
            assert (kept.beaten("lunch-rush"), kept.streak(DAY)) == (1, 1)
