"""Orders are the difference between what the table was last told, and the position now."""

from importlib import import_module
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.computers import Computer, seating
from referee.core.dice import die
from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.play import computers, dice
from tests.browser.leftovers import named, worked_example
from tests.games.takeover.table import ANN, Table
from tests.matches import any_correction, decide, played
from tests.server import new_match
from tests.tabs import Referee

TABLES = [
    ("leftovers", {}),
    ("leftovers", {"secret_armies": True}),
    ("leftovers", {"first_game": True}),
    ("takeover", {}),
    ("takeover", {"executive": True}),
    ("lunch-rush", {}),
    ("lunch-rush", {"level": "full", "decks": "restaurants"}),
]


def any_tap(tablet, match, rng):
    """Gives what sort it was."""
    chance, prompt = rng.random(), match.prompt
    if chance < 0.1 or not prompt:
        tablet.tap("undo")
        return "undo"
    if chance < 0.15:
        return "" if tablet.tap("redo").notice else "redo"
    if chance < 0.18 and match.number > 8:
        tablet.tap("begin-fix", match.number - rng.randrange(5))
        assert not tablet.orders()
        tablet.tap("roll")
        return "" if tablet.tap("keep-fix").notice[:5] != "Fixed" else "fix"
    if chance < 0.21 and match.game.length(match.state):
        move = any_correction(match, rng)
        tablet.play(move if move.kind != "fix-leave" or rng.random() < 0.3 else Move("none"))
    elif computers.is_due(match):
        tablet.tap(sort := rng.choice(("skip", "computer")))
        return sort
    else:
        tablet.play(draw(prompt, rng) if prompt.weights else decide(match, prompt, rng, "bold"))
    return ""


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_obeying_each_order_once_keeps_the_pieces_right(referee, monkeypatch, game, rules, seed):
    rng, sorts, obeyed = Random(seed), set(), 0
    monkeypatch.setattr(dice, "DICE", rng)
    match = new_match(game, ("Ann", "Bo", "Cy"), **rules)
    match = match if match.no_computers else match.play(seating(1, Computer("medium")))
    cardboard = import_module(f"tests.games.{game.replace('-', '_')}.cardboard").Cardboard(
        match.state
    )
    tablet = referee.tablet(table := referee.save(match))
    for _ in range(400):
        if match.keeps_secrets and match.prompt.seats[0] not in match.computers:
            tablet.tap("peek", match.prompt.seats[0])
        before, revision = match, tablet.seen["revision"]
        sorts.add(sort := any_tap(tablet, match, rng))
        match = referee.match(table)
        if tablet.seen["revision"] == revision:
            continue
        for order in tablet.orders():
            cardboard.obey(order, match.state)
            obeyed += 1
        spells = [match.game.spell(each.state) for each in (before, match)]
        if sort == "fix" or not spells[1] or spells[0] != spells[1]:
            cardboard.check(match.state)
    assert obeyed > 10 and {"undo", "fix"} <= sorts
    assert match.no_computers or "skip" in sorts


def test_an_undo_never_repeats_an_order(referee):
    match = new_match("lunch-rush").play(Move("first", (0,)))
    tablet = referee.tablet(referee.save(match)).play(Move("roll"), die(3)).press("Walked out")
    assert tablet.orders()[0] == "Discard the top card of the deck."
    assert tablet.tap("undo").orders() == [
        "Put back the top card of the deck.",
        "Ann takes the die.",
    ]
    assert tablet.tap("undo").orders() == []


def test_leftovers_saves_its_orders_for_the_turns_end_through_a_restart(tmp_path):
    match, first = worked_example(), Referee(tmp_path)
    attack = Move("attack", (named(match, "Fruit salad").id, named(match, "Cottage cheese").id))
    tablet = first.tablet(table := first.save(match)).play(attack, die(5)).play(die(3))
    assert tablet.orders() == []
    assert "orders come at its end" in tablet.tap("open", "check").text
    first.room.close()
    again = Referee(tmp_path)
    phone, tablet = again.phone(table, 1), again.tablet(table)
    tablet.play(again.match(table).prompt.moves[0]).play(die(6))
    if again.match(table).state.turn == 0:
        tablet.press("End turn")
    assert tablet.orders() == phone.follow().orders() == ["Put Ann’s marker on top shelf 1."]
    again.room.close()


def test_a_long_list_shows_its_start_and_a_way_to_the_rest(referee):
    match = played(new_match("takeover", ("Ann", "Bo", "Cy")).play(Tabletop.DICE.move), 60)
    tablet = referee.tablet(referee.save(match))
    assert "On the table" not in tablet.text
    orders = tablet.press("Menu", "What is on your table?", "The printed kit").orders()
    assert len(orders) > 6 and f"All {len(orders)} orders" in tablet.text
    assert orders[0] in tablet.text and orders[-1] not in tablet.text


def test_a_replay_gives_no_orders_and_disturbs_none(referee):
    tablet = referee.tablet(table := referee.save(Table().match)).play(
        Move("fix-state", ("OH", ANN))
    )
    assert referee.open(f"page=table&table={table}&step=1").orders() == []
    assert tablet.reload().orders() == ["Put Ann’s token on Ohio."]
