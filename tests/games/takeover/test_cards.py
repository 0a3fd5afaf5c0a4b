from typing import get_args

import pytest

from referee.core.errors import IllegalMoveError
from referee.games.takeover.layout import card_text
from referee.games.takeover.tables import Card, Effect
from tests.games.takeover.table import (
    ANN,
    BO,
    CONTENT,
    CORNERS,
    CY,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    ahead,
    deck,
    square,
)

TAKEOUT = square("takeout")


def next_square(wanted):
    return next(sq.number for sq in CONTENT.squares[TAKEOUT:] * 2 if wanted(sq))


def test_ft16_order_takeout_asks_which_card_was_drawn_and_all_are_equally_likely():
    prompt = Table().land(TAKEOUT).prompt
    assert [move.args[0] for move in prompt.moves] == list(range(1, 28))
    assert set(prompt.weights) == {1}


@pytest.mark.parametrize("card", CONTENT.cards, ids=lambda card: card.title)
def test_ft16_ft25_each_card_does_what_it_says(card):
    """Ann has 4, Bo 5 and Cy 2. Ann picks Bo, and wins any contest."""
    quiet = card.model_copy(update={"acts": False})
    content = deck((card.effect, card.amount))
    assert card_text(content.cards[0]) == card_text(quiet)
    table, n = Table(content=content).having(4, 5, 2).draw(1), card.amount
    if table.prompt.kind in ("rival", "plant-or-steal"):
        table.play("rival", BO)
    if table.prompt.kind == "contest":
        table.roll(*WIN)
    counts = {
        "plant": [4 + n, 5, 2],
        "to-colour": [4 + n, 5, 2],
        "everyone-plants": [4 + n, 5 + n, 2 + n],
        "last-plants": [4, 5, 2 + n],
        "underdog": [5, 5, 2],
        "plant-or-steal": [5, 4, 2],
        "lose": [4 - n, 5, 2],
        "rival-loses": [4, 5 - n, 2],
        "cook-off": [4 + n, 5 - n, 2],
    }
    places = {
        "forward": ahead(TAKEOUT, n),
        "back": ahead(TAKEOUT, -n),
        "to-colour": next_square(lambda sq: sq.chain == ORANGE),
        "to-europe": next_square(lambda sq: sq.kind == "europe"),
        "to-home": square("home", ORANGE),
    }
    assert table.counts == counts.get(card.effect, [4, 5, 2])
    assert table[ANN].at + 1 == places.get(card.effect, TAKEOUT)
    assert table[ANN].cards == ((1,) if card.effect.startswith("cancel") else ())
    assert table.asking == ("roll", BO)
    assert card.title in Table().draw(card.number).ruling.text


def test_ft25_the_deck_fills_whole_sheets_and_uses_every_effect():
    assert list(CONTENT.card) == list(range(1, 28))
    assert {card.effect for card in CONTENT.cards} == set(get_args(Effect))
    for column in ("title", "joke", "picture"):
        assert len({getattr(card, column) for card in CONTENT.cards} - {""}) == 27


def test_ft25_a_moving_card_says_whether_the_new_square_acts():
    acting, quiet = (Card(number=1, title="A", effect="back", amount=2, acts=a) for a in (1, 0))
    assert str(card_text(acting)) == "Move back 2 squares. The new square acts."
    assert str(card_text(quiet)) == "Move back 2 squares. The new square does not act."


def test_ft25_a_square_that_acts_has_its_battle_and_one_that_does_not_has_none():
    corner = next_square(lambda sq: sq.kind == "europe")
    content = deck(("to-europe", 1, True), "to-europe")
    table = Table(content=content).having(0, 1).put(BO, corner).draw(2)
    assert (table.asking, table[ANN].corners) == (("roll", BO), ())
    assert table.draw(1).asking == ("contest", ANN)
    assert table.roll(*LOSE)[ANN].corners == (corner - 1,)


def test_ft25_the_pile_is_reshuffled_when_empty_without_the_cards_that_are_kept():
    table = Table(content=deck("plant", "plant", "cancel-bankrupt")).draw(3).draw(1).land(TAKEOUT)
    with pytest.raises(IllegalMoveError, match="Card 1 has been drawn since the last shuffle"):
        table.play("card", 1)
    table.play("card", 2).land(TAKEOUT)
    assert "the discards are shuffled" in table.ruling.text
    assert table.state.pile == (1, 2)
    with pytest.raises(IllegalMoveError, match="Ann is keeping card 3"):
        table.play("card", 3)


def test_nothing_is_drawn_while_every_card_is_kept():
    assert Table(content=deck("cancel-bankrupt")).draw(1).land(TAKEOUT).asking == ("roll", BO)


def test_ft25_cards_help_whoever_is_last_counting_europe():
    content = deck(("underdog", 3), ("last-plants", 2))
    table = Table(content=content).having(1, 1, 0).play("fix-corner", CORNERS[2], CY)
    assert table.draw(1).counts == [4, 1, 0]
    assert table.draw(2).counts == [4, 3, 2]


def test_a_choice_on_a_card_is_asked_only_if_there_is_a_rival_to_take_from():
    content = deck(("plant-or-steal", 2))
    assert Table(content=content).having(0, 1).draw(1).play("plant-instead").counts == [2, 1, 0]
    assert Table(content=content).having(0, 10).draw(1).counts == [2, 10, 0]


@pytest.mark.parametrize("effect", ["rival-loses", "cook-off"])
def test_ft20_a_rivals_card_cannot_touch_an_immune_chain(effect):
    table = Table(2, deck(effect)).having(0, 10).draw(1)
    assert (table.counts, table.asking) == ([0, 10], ("roll", BO))


def test_a_card_takes_no_more_than_there_is():
    assert Table(2, deck(("cook-off", 3))).having(0, 2).draw(1).roll(*WIN).counts == [2, 0]
    assert Table(2, deck(("cook-off", 2))).having(9, 2).draw(1).roll(*WIN).counts == [10, 0]
    assert Table(2, deck(("lose", 3))).having(2).draw(1).counts == [0, 0]


def test_a_kept_card_cancels_one_bankrupt_and_is_not_wasted_on_an_empty_chain():
    table = Table(content=deck("cancel-bankrupt")).draw(1).land(square("bankrupt"))
    assert table[ANN].cards == (1,)
    assert table.having(5).land(square("bankrupt")).counts[ANN] == 5
    assert table.land(square("bankrupt")).counts[ANN] == 0


@pytest.mark.parametrize("at", [square("cook-off", RED), CORNERS[2]])
def test_a_kept_card_cancels_one_takeover(at):
    table = Table(2, deck("cancel-takeover")).having(0, 2).play("fix-corner", CORNERS[2], BO)
    table.play("fix-card", 1, BO)
    assert table.land(at).roll(*LOSE)[BO].cards == (1,)
    assert table.land(at).roll(*WIN)[BO].restaurants == 3
    assert table.land(at).roll(*WIN)[BO].restaurants == 2


def test_each_player_taps_their_own_state_when_everyone_plants():
    table = Table(content=deck("everyone-plants"), states="players").draw(1, BO)
    for seat, code in ((BO, "AK"), (CY, "HI"), (ANN, "ME")):
        assert table.asking == ("plant", seat)
        assert table.play("plant", code)[seat].states == (code,)
    assert table.asking == ("roll", CY)
