"""What a review finds."""

from functools import cache
from pathlib import Path
from random import Random

import pytest
from icepool import d6

from referee.api import import_game, new_game
from referee.core.autoplay import draw
from referee.core.corrections import CALL
from referee.core.dice import DIE_MOVES, die
from referee.core.log import entry_text
from referee.core.moves import Move
from referee.experts import get_expert
from referee.review import words
from referee.review.dice import rarity
from referee.review.reviewer import review
from tests.browser.leftovers import reached
from tests.matches import played
from tests.server import new_match

RELEASE_1 = sorted((Path(__file__).parents[1] / "fixtures/export-1").glob("*finished.json"))
DEALT = {"level": "full", "dealt": True}


def duel(match, styles, seed=0):
    rng, game = Random(seed), match.game
    while prompt := match.prompt:
        seat = prompt.seats[0]
        if prompt.weights or styles[seat] == "random":
            match = match.play(draw(prompt, rng))
        else:
            match = match.play(get_expert(game)(game.view(match.state, seat), prompt, seat, rng))
    return match


@cache
def lopsided(game):
    rules = {"lunch-rush": DEALT, "takeover": {"executive": True}}.get(game, {})
    match = duel(new_match(game, **rules), ("expert", "random"))
    return match, review(match)


@pytest.mark.parametrize("game", ["leftovers", "lunch-rush", "takeover"])
def test_it_blames_the_player_who_chose_at_random_and_the_sums_agree(game):
    match, found = lopsided(game)
    expert, fool = found.accounts
    assert expert.own_decisions >= 0 and not found.costliest(0)
    assert found.accuracies[0] == 1 > found.accuracies[1]
    assert fool.own_decisions < -0.1
    assert expert.rivals_decisions == pytest.approx(-fool.own_decisions)
    assert expert.luck == pytest.approx(-fool.luck)
    assert found.chart[-1] == (match.number, [seat in match.outcome.winners for seat in (0, 1)])
    worst = found.costliest(1)[0]
    assert worst.gain == min(decision.gain for decision in found.decisions)
    before = match.after(worst.entry - 1)
    better = get_expert(match.game).suggest(match.game.view(before.state, 1), before.prompt, 1)
    assert str(worst.other) == better.text


def test_the_turning_point_is_a_real_swing_after_which_the_winner_never_trails():
    turns = []
    for seed in range(12):
        match = played(new_match("takeover", ("Ann", "Bo", "Cy")), seed=seed)
        found, (winner,) = review(match), match.outcome.winners
        turns.append(turn := found.turning_point)
        if turn:
            assert turn.seat == winner and turn.after - turn.before >= 0.15
            assert str(turn.text) in entry_text(match.after(turn.entry), None)
            assert all(p.chances[winner] == max(p.chances) for p in found.chart[turn.entry :])
    assert any(turns) and not all(turns)


def test_a_decision_is_judged_alike_whatever_the_rival_was_dealt():
    start = new_match("lunch-rush", decks="restaurants", **DEALT).play(Move("first", (0,)))

    def first_bid(rivals_cards):
        match, own = start, [13, 10, 6, 5, 3, 1]
        while match.prompt.unseen:
            moves = match.prompt.moves
            wanted = Move("draw", (own.pop(),)) if match.prompt.seats == (0,) else None
            match = match.play(wanted or moves[rivals_cards])
        match = match.play(die(6)).play(Move("pass"))
        return match.state.hands[1], review(match).decisions

    (weak, judged), (strong, again) = first_bid(0), first_bid(-1)
    assert weak != strong and judged == again
    assert judged[0].gain < 0 and str(judged[0].other).startswith("Bid a")


def test_a_correction_is_neither_luck_nor_judgement():
    match = played(new_match("lunch-rush", **DEALT), entries=30)
    behind, before = min(enumerate(review(match).accounts), key=lambda each: each[1].end)
    found = review(ended := match.play(Move("fix-score", (behind, 90))).play(Move(CALL, ("now",))))
    after = found.accounts[behind]
    assert (after.luck, after.decisions) == pytest.approx((before.luck, before.decisions))
    assert after.corrections == pytest.approx(1 - before.end)
    assert "correction" in words.headline(found, ended)


@pytest.mark.parametrize(
    ("level", "has_dice", "says"), [("scorekeeper", False, "no bids"), ("full", True, "never saw")]
)
def test_with_no_decisions_in_the_log_it_shows_the_chances(level, has_dice, says):
    found = review(played(new_match("lunch-rush", level=level)))
    assert (found.accounts, found.decisions, bool(found.dice)) == ((), (), has_dice)
    assert len({round(point.chances[0], 2) for point in found.chart}) > 5
    assert says in found.caveats[-1]


def test_an_edition_that_changes_play_gets_no_verdict(tmp_path):
    def caveats(**options):
        return " ".join(review(new_game("takeover", ["Ann", "Bo"], **options)).caveats)

    assert caveats(house_rules={"executive": True, "roll-it-out": True}) == ""
    assert caveats(house_rules={"first-game": True}) == ""
    (tmp_path / "edition.toml").write_text('format = 1\ngame = "takeover"\nname = "Ours"\n')
    (tmp_path / "cards.csv").write_text("number,title\n1,Ribbon Cutting\n")
    assert caveats(edition=tmp_path) == ""
    (tmp_path / "cards.csv").write_text("number,amount\n1,5\n")
    found = review(played(new_game("takeover", ["Ann", "Bo"], edition=tmp_path)))
    assert "this edition’s figures" in found.caveats[0] and found.dice
    assert (found.chart, found.accounts, found.decisions) == ((), (), ())


def test_a_house_rule_that_was_not_measured_gets_no_verdict(monkeypatch):
    match = played(new_match("takeover", safe_ten=True))
    monkeypatch.setattr(get_expert(match.game), "comes_true_under", ())
    found = review(match)
    assert "“Ten restaurants protect" in found.caveats[0] and not found.chart


@pytest.mark.parametrize("file", RELEASE_1, ids=lambda file: file.stem)
def test_a_game_from_release_1(file):
    match = import_game(file.read_bytes())
    found = review(match)
    assert found.chart[-1].entry == match.number
    if match.outcome:
        assert all(found.chart[-1].chances[seat] > 0 for seat in match.outcome.winners)


def rolling(faces_of, entries=150):
    """A game of Takeover, in which each seat's dice show these faces in turn."""
    match, rng = new_match("takeover", quick_start=True), Random(0)
    while match.prompt and match.number < entries:
        prompt = match.prompt
        is_die = prompt.moves == DIE_MOVES
        match = match.play(
            die(rng.choice(faces_of[prompt.seats[0]])) if is_die else prompt.moves[0]
        )
    return match


@pytest.mark.parametrize(("faces", "verdict"), [((4, 5, 6), "hot"), ((1, 2, 3), "cold")])
def test_loaded_dice_are_noticed(faces, verdict):
    loaded, fair = review(rolling([faces, (1, 2, 3, 4, 5, 6)], 80)).dice
    assert (loaded.verdict, fair.verdict) == (verdict, "ordinary")
    assert [bool(times) for times in loaded.faces] == [face in faces for face in range(1, 7)]
    assert f": {verdict}. Fair dice stray that far" in words.dice_line(loaded)


def test_real_dice_are_kept_apart_from_the_referees():
    match = rolling([(5, 6), (1, 2)], 60)
    whole, apart = review(match).dice[0], review(match, by_referee=range(1, 9)).dice[:2]
    assert [(rolls.source, rolls.verdict) for rolls in apart] == [
        ("real", "hot"),
        ("referee", "too few"),
    ]
    assert sum(whole.faces) == sum(sum(rolls.faces) for rolls in apart)


def test_an_unseen_roll_is_nobodys_die():
    start = new_match("leftovers", secret_armies=True)
    match = reached(start, lambda step: "seems to be" in str(step.rulings))
    counts = [sum(sum(r.faces) for r in review(each).dice) for each in (match.previous, match)]
    assert match.entry[-1] in DIE_MOVES and counts[0] == counts[1]


@pytest.mark.parametrize(("dice", "total"), [(10, 45), (10, 35), (30, 85), (60, 240)])
def test_rarity_is_close_to_the_exact_odds(dice, total):
    sums, away = dice @ d6, abs(2 * total - 7 * dice)
    exact = sums.map(lambda each: abs(2 * each - 7 * dice) >= away).probability(True)
    assert rarity(dice, total) == pytest.approx(float(exact), rel=0.05)
