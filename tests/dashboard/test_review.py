"""The review page, and "Suggest a move"."""

import pytest

from referee.core.moves import Move
from referee.experts import get_expert
from tests.matches import played, steps
from tests.server import new_match

DEALT = {"level": "full", "dealt": True}


def finished(tab):
    while tab.frame["is_unfinished"]:
        tab.reload()
    return tab


@pytest.fixture(scope="module")
def over():
    return played(new_match("takeover", ("<b>Ann", "Bo"), executive=True), style="random")


def test_it_opens_from_the_winners_screen_and_from_past_games(referee, over):
    table = referee.save(over)
    for tab in (referee.tablet(table), referee.open("page=history")):
        finished(tab.press("Review"))
        assert "The turning point" in tab.text and "Better: " in tab.text
        assert "<b>Ann" in tab.text and "<b>Ann" not in tab.frame["html"]
    tab.press("Watch it")
    assert "Replay: entry" in tab.text
    assert "The turning point" in tab.press("Review").text


def test_it_does_a_little_at_each_frame(referee, over, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr("referee.dashboard.pages.review.page.monotonic", lambda: next(ticks) / 1000)
    tab, frames = referee.open(f"page=review&table={referee.save(over)}"), 1
    while tab.frame["is_unfinished"]:
        assert "going over the game" in tab.text
        frames += bool(tab.reload())
    assert frames >= over.number // 40 > 1


def test_it_follows_a_new_name_and_closes_on_an_undo(referee, over):
    table = referee.save(over)
    tab, tablet = finished(referee.open(f"page=review&table={table}")), referee.tablet(table)
    tablet.play(Move("fix-name", (1, "Bob")))
    assert "Bob" in finished(tab.reload()).text
    tablet.press("Undo", "Undo")
    assert "Not finished yet" in tab.reload().text


def test_an_unfinished_secret_game_and_a_guest_get_none(referee, over):
    secret = referee.save(played(new_match("lunch-rush", **DEALT), entries=30))
    assert "Not finished yet" in referee.open(f"page=review&table={secret}").text
    table = referee.save(over)
    phone = referee.phone(table, 0).reload(f"page=review&table={secret}")
    assert phone.frame["page"] == "table" and "Review" not in phone.text


def test_dice_that_the_referee_rolled_are_not_called_real(referee):
    table = referee.save(new_match("takeover"))
    tablet = referee.tablet(table).play(Move("die", (6,))).play(Move("die", (1,)))
    tablet.press("Roll for me").play(Move("fix-call", ("now",)))
    text = finished(tablet.press("Review")).text
    assert "1 real die, averaging 6.0" in text and "1 die by the referee" in text


@pytest.mark.parametrize(
    ("game", "rules"), [("leftovers", {}), ("lunch-rush", DEALT), ("takeover", {"executive": True})]
)
def test_a_suggestion_is_the_experts_move_and_only_for_the_one_who_asks(referee, game, rules):
    expert = get_expert((start := new_match(game, **rules)).game)
    match = next(
        step
        for step in steps(start)
        if len(step.prompt.moves) > 1 and expert.can_weigh(step.state, step.prompt)
    )
    table, seat = referee.save(match), match.prompt.seats[0]
    own, other = referee.phone(table, seat), referee.phone(table, 1 - seat)
    tip = expert.suggest(match.game.view(match.state, seat), match.prompt, seat)
    assert "Suggest" not in other.text and tip.text not in other.tap("pick", "suggest").text
    assert tip.text in own.reload().press("Suggest a move").text
    own.press("Do it")
    assert referee.match(table).entry[0] == tip.move


def test_with_real_cards_there_is_no_hand_to_suggest_from(referee):
    match = next(
        s for s in steps(new_match("lunch-rush", level="full")) if s.prompt.kind == "serve"
    )
    assert "Suggest" not in referee.tablet(referee.save(match)).text
