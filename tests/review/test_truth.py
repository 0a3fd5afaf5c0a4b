"""Luck favours nobody, and a review says only what was so."""

import re
from random import Random

import pytest

from referee.core.corrections import CALL, RENAME
from referee.core.expert import average
from referee.core.match import Match
from referee.core.moves import Move
from referee.experts import get_expert
from referee.review import words
from referee.review.ledger import Ledger
from referee.review.reviewer import review
from tests.matches import played, steps
from tests.review.test_review import DEALT, duel, lopsided
from tests.server import new_match

TABLES = [
    ("leftovers", {"secret_armies": True}),
    ("leftovers", {}),
    ("lunch-rush", DEALT),
    ("takeover", {"executive": True}),
]


def mean_luck(expert, state, dice):
    """Over every way that these many dice or draws could go."""
    prompt = expert.game.prompt(state)
    if not (dice and prompt and prompt.weights):
        return [0, 0]
    return average(
        (weight, [now + later for now, later in zip(luck, after, strict=True)])
        for move, weight in zip(prompt.moves, prompt.weights, strict=True)
        for luck in [expert.luck(state, prompt, move)]
        for after in [mean_luck(expert, expert.game.play(state, move)[0], dice - 1)]
    )


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_luck_averages_nothing_at_every_roll(game, rules):
    expert, seen = get_expert(new_match(game).game), set()
    for step in steps(new_match(game, **rules), seed=2, style="bold"):
        prompt = step.prompt
        if not (prompt and prompt.weights and expert.has_begun(step.state)) or prompt.kind in seen:
            continue
        fight = getattr(step.state, "step", None)
        if prompt.kind in ("offence", "defence", "splash-dice"):
            # A fight is one roll. This takes a short one, from its first die.
            dice = fight.offence.dice + fight.defence.dice + fight.splash
            if fight.faces or fight.fresh or dice > 3:
                continue
        elif prompt.kind == "roll" and fight.dice:
            continue
        else:
            dice = 1 + (prompt.kind == "roll")
        seen.add(prompt.kind)
        assert mean_luck(expert, step.state, dice) == pytest.approx([0, 0], abs=1e-9), prompt.kind
    assert len(seen) >= 2


@pytest.mark.parametrize("game", ["leftovers", "lunch-rush", "takeover"])
def test_faultless_play_gets_the_credit(game):
    match, found = lopsided(game)
    assert match.outcome.winners == (0,)
    assert words.headline(found, match).startswith("Ann hardly put a foot wrong")


def test_no_figure_passes_a_whole_win_and_they_still_add_up():
    rng = Random(0)
    for _ in range(300):
        ledger = Ledger(2)
        for _ in range(rng.randrange(60)):
            weighed = [(chance, 1 - chance) for chance in (rng.random(), rng.random())]
            ledger.decided(rng.randrange(2), weighed[0], weighed)
        ledger.luck[0], ledger.corrections[0] = rng.uniform(-3, 3), rng.choice([0, 0, 1.5, -2])
        start, *parts, end = ledger.account(0, rng.random(), rng.randrange(2))
        assert start + sum(parts) == pytest.approx(end) and max(map(abs, parts)) <= 1 + 1e-9
        assert 0 <= ledger.accuracy(0) <= 1


def test_with_nothing_to_decide_it_is_all_luck():
    assert Ledger(2).account(0, 0.5, 1) == (0.5, 0, 0, 0.5, 0, 1)


def test_a_shared_win_is_shared_and_an_unfinished_game_is_not_settled():
    match = played(new_match("lunch-rush", **DEALT), entries=30)
    level = match.play(*(Move("fix-score", (seat, 60)) for seat in (0, 1)))
    assert words.headline(review(level), level).startswith("So far, ")
    over = level.play(Move(CALL, ("now",)))
    assert words.headline(review(over), over) == "Ann and Bo shared the win."


def test_advice_gives_the_rest_of_its_plan():
    for seed in range(12):
        lunch = duel(new_match("lunch-rush", **DEALT), ("random", "random"), seed)
        advice = [str(each.other) for each in review(lunch).decisions if each.gain < 0]
        if any(re.fullmatch("Serve .* for a hunger of ., then play a joker", a) for a in advice):
            return
    raise AssertionError("No advice mentions the joker that it relies on.")


def test_a_renamed_player_has_the_new_name_throughout_even_after_a_swap():
    match = duel(new_match("takeover", ("Ann", "Bo", "Cy"), executive=True), ["random"] * 3)
    for seat, name in ((0, "Zed"), (1, "Ann"), (2, "Di")):
        match = match.play(Move(RENAME, (seat, name)))
    same = new_match("takeover", ("Zed", "Ann", "Di"), executive=True)
    found, expected = review(match), review(same.replay(match.entries()[:-3]))
    assert (found.decisions, found.turning_point) == (expected.decisions, expected.turning_point)
    assert "Di" in str(found.decisions)


def test_a_link_opens_just_before_its_decision_inside_a_long_entry(referee):
    match, short = lopsided("leftovers")
    moves = [move for entry in match.entries() for move in entry]
    begun = next(step for step in reversed([*match.backwards()]) if step.state.round)
    long = Match.begin(match.game, match.setup).play(*moves[: begun.number])
    long = long.play(*moves[begun.number :])
    worst, same = review(long).costliest(1)[0], short.costliest(1)[0]
    assert (worst.entry, worst.played, worst.gain) == (2, same.played, same.gain)
    assert long.partway(1, worst.moves).state == match.after(same.entry - 1).state
    tab = referee.open(f"page=review&table={referee.save(long)}")
    while tab.frame["is_unfinished"]:
        tab.reload()
    tab.press(f"{words.points(worst.gain)} {worst.played}")
    assert match.after(same.entry - 1).prompt.text in tab.frame["announce"]
    assert f"moves={worst.moves}" in tab.frame["address"] and "Replay: entry 2" in tab.text
