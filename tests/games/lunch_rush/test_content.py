from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest

import art
from referee.editions import load_content
from referee.games.lunch_rush.decks import all_decks, classic_deck, neutral_foils, restaurant_deck
from tests.games.lunch_rush import first_edition
from tests.games.lunch_rush.table import ANN, CONTENT, SIDES, Full, Scorekeeper

DECKS = {side: restaurant_deck(CONTENT, side).cards for side in SIDES}


def values(side, kind):
    return [card.value for card in DECKS[side] if card.kind == kind]


def ranked(measure):
    """The restaurants from least to most, with no two equal at either end."""
    order = sorted(SIDES, key=measure)
    assert measure(order[-1]) > measure(order[-2])
    return order


def changed(table, row, **cells):
    rows = list(getattr(CONTENT, table))
    rows[row] = rows[row].model_copy(update=cells)
    return with_tables(**{table: rows})


def with_tables(**tables):
    given = {name: getattr(CONTENT, name) for name in ("restaurants", "cards", "foils")}
    return type(CONTENT)(**given | tables)


def without(unwanted):
    return with_tables(cards=[card for card in CONTENT.cards if not unwanted(card)])


def test_lr18_the_four_restaurants():
    assert [restaurant.name for restaurant in CONTENT.restaurants] == [
        "Friedey’s",
        "Cthulu’s House of Ribs and Agony",
        "Papa Jim’s VooDoo Chickin",
        "Le Loup Garou: Fine Meat Cuisine",
    ]
    for look in ("colour", "symbol", "mascot"):
        assert len({getattr(restaurant, look) for restaurant in CONTENT.restaurants}) == 4


def test_lr18_friedeys_bids_high_with_poor_food_and_le_loup_garou_the_reverse():
    bids = ranked(lambda side: mean(values(side, "bid")))
    food = ranked(lambda side: mean(values(side, "food")))
    assert (bids[0], bids[-1], food[0]) == ("loup", "friedeys", "friedeys")
    assert mean(values("loup", "food")) > mean(values("friedeys", "food")) + 1
    assert mean(values("friedeys", "bid")) > mean(values("loup", "bid")) + 1


def test_lr20_the_decks_fill_four_sheets_each():
    assert [len(cards) for cards in DECKS.values()] == [36] * 4


def test_lr20_the_rib_house_steals_and_the_chicken_shack_changes_the_hunger():
    def hunger_foils(side):
        effects = ("nudge", "flip", "hungrier", "fuller")
        return sum(foil.copies for foil in CONTENT.foils_of(side) if foil.effect in effects)

    assert ranked(lambda side: len(values(side, "steal")))[-1] == "ribs"
    assert ranked(lambda side: mean(values(side, "food")))[-1] == "ribs"
    assert ranked(lambda side: len(values(side, "joker")))[-1] == "chickin"
    assert ranked(hunger_foils)[-1] == "chickin"


@pytest.mark.parametrize("pair", list(combinations(SIDES, 2)))
def test_lr20_no_two_decks_are_near_copies(pair):
    one, other = (Counter(card.what + card.rank for card in DECKS[side]) for side in pair)
    assert (one - other).total() >= 9


@pytest.mark.parametrize("side", SIDES)
def test_lr21_each_deck_has_foils_of_its_own_that_say_when_they_are_played(side):
    assert len({foil.effect for foil in CONTENT.foils_of(side)}) >= 2
    assert all(card.when and card.what and card.flavour for card in DECKS[side])


def test_lr22_the_neutral_foils_fill_a_sheet_and_share_the_classic_backs():
    foils, classic = neutral_foils(CONTENT), classic_deck(CONTENT)
    assert len(foils.cards) == 9
    assert (foils.colour, foils.picture) == (classic.colour, classic.picture)


def test_lr1_the_printed_classic_deck_is_an_ordinary_deck_with_four_jokers():
    cards = classic_deck(CONTENT).cards
    assert len({(card.rank, card.suit) for card in cards if card.suit}) == 52
    assert Counter(card.kind for card in cards) == {"food": 24, "steal": 4, "bid": 24, "joker": 4}


def test_every_dish_steal_and_foil_has_a_picture_of_its_own():
    cards = {card for deck in all_decks(CONTENT) for card in deck.cards}
    assert all((Path(art.__file__).parent / f"pictures/{c.picture}.svg").exists() for c in cards)
    named = {(card.name, card.picture) for card in cards if card.kind != "bid"}
    assert len(named) == len({picture for _, picture in named})


def test_the_referee_counts_the_very_cards_that_are_printed():
    table = Full(sides=SIDES).state.rules
    for side, deck in zip(SIDES, table.decks, strict=True):
        printed = Counter(c.name if c.kind == "foil" else c.value for c in DECKS[side])
        names = [table.foils[n].name if n in table.foils else n for n in range(len(deck))]
        assert printed == Counter(dict(zip(names, deck, strict=True)))


def test_an_edition_changes_what_the_referee_rules():
    content = changed("foils", list(CONTENT.foil).index("big-tipper"), amount=5)
    lunch = Scorekeeper(content=content, neutral_foils=True).customer(ANN, 1, 1)
    assert lunch.play("foil big-tipper").scores[ANN] == 6


def test_every_card_of_the_first_edition_is_still_dealt_and_printed_as_it_was():
    for deck, first in zip(all_decks(CONTENT), all_decks(first_edition.CONTENT), strict=True):
        assert set(deck.cards) == set(first.cards)


def test_a_table_with_the_first_printed_decks_plays_them_through_an_empty_edition(tmp_path):
    (tmp_path / "edition.toml").write_text('format = 1\ngame = "lunch-rush"\nbased_on = 1\n')
    content = load_content("lunch-rush", tmp_path)
    assert all_decks(content) == all_decks(first_edition.CONTENT) != all_decks(CONTENT)


def test_the_built_in_tables_have_no_problems():
    assert not list(CONTENT.problems())


@pytest.mark.parametrize(
    ("content", "reason", "table", "column"),
    [
        (
            changed("cards", 0, restaurant="freideys"),
            "Did you mean “friedeys”",
            "cards",
            "restaurant",
        ),
        (changed("cards", 0, value=7), "from 1 to 6", "cards", "value"),
        (changed("cards", 0, kind="bid"), "from 8 to 13", "cards", "value"),
        (changed("cards", 0, kind="joker"), "has no value", "cards", "value"),
        (changed("cards", 0, value=2), "listed twice", "cards", "value"),
        (changed("foils", 0, restaurant="x"), "no restaurant “x”", "foils", "restaurant"),
        (changed("foils", 0, amount=2), "takes no amount", "foils", "amount"),
        (changed("foils", 0, effect="tip"), "needs an amount", "foils", "amount"),
        (changed("foils", 0, id="joker"), "ordinary card", "foils", "id"),
        (changed("restaurants", 0, id="classic"), "Choose another", "restaurants", "id"),
        (changed("restaurants", 0, suit=""), "No restaurant lends clubs", "restaurants", "suit"),
        (changed("restaurants", 0, suit="hearts"), "already lends", "restaurants", "suit"),
        (without(lambda card: card.kind == "food"), "has no food", "restaurants", "id"),
        (without(lambda card: card.kind == "bid"), "has no bids", "restaurants", "id"),
        (
            without(lambda card: card.value == 7),
            "needs a row in cards for steal 7",
            "restaurants",
            "id",
        ),
        (with_tables(cards=[], foils=[]), "has 0 cards", "restaurants", "id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unplayable_tables_are_refused_with_the_reason_and_the_place(
    content, reason, table, column
):
    found = {(p.table, p.column) for p in content.problems() if reason in p.message}
    assert found == {(table, column)}
