import pytest

from tests.games.lunch_rush.table import ANN, BO, CONTENT, CY, SIDES, Full, Scorekeeper, dealt

# The foil and its way, the hunger, the food, and what the customer then scores.
ONCE_THE_FOOD_IS_DOWN = [
    ("no-refunds", 2, 6, 0),
    ("no-refunds", 4, None, 0),
    ("no-refunds", 4, 3, 3),
    ("nameless-hunger", 3, 5, 5),
    ("nameless-hunger", 5, 6, 6),
    ("all-you-can-bear", 2, 6, 2),
    ("all-you-can-bear", 5, 3, 3),
    ("all-you-can-bear", 5, None, -5),
    ("pins up", 4, 5, 5),
    ("pins down", 4, 4, 2),
    ("topsy-turvy", 1, 6, 6),
    ("topsy-turvy", 5, 5, -1),
    ("rubber-chicken", 1, 1, -1),
    ("silver-service", 5, 5, 10),
    ("silver-service", 2, 6, -4),
    ("second-thoughts down", 3, 2, 2),
    ("skipped-breakfast", 1, 3, 3),
    ("sneaky-snack", 6, 6, 2),
    ("sneaky-snack", 2, 1, 1),
    ("food-critic", 3, None, -6),
    ("big-tipper", 4, 4, 6),
    ("hair-in-the-soup", 4, 4, 2),
]
TIES, BLOCKS = ["coupons", "free-sample"], ["bouncer", "velvet-rope", "mall-cop"]
WILD_DISHES = ["chefs-whim", "daily-special"]


def table_with(foil, level=Full):
    """Ann holds the foil."""
    owner = CONTENT.foil[foil.split()[0]].restaurant
    if not owner:
        return level(4, neutral_foils=True)
    return level(sides=sorted(SIDES, key=lambda side: side != owner))


def test_lr21_every_foil_is_tried_here():
    tried = {case[0].split()[0] for case in ONCE_THE_FOOD_IS_DOWN}
    assert {*tried, *TIES, *BLOCKS, *WILD_DISHES, "mystery-meat"} == set(CONTENT.foil)


@pytest.mark.parametrize("holder", [ANN, BO])
@pytest.mark.parametrize(("foil", "hunger", "food", "points"), ONCE_THE_FOOD_IS_DOWN)
def test_lr21_a_foil_changes_anyones_customer_at_either_level(foil, hunger, food, points, holder):
    full = table_with(foil).serve(holder, hunger, food)
    assert full.offers(f"foil 0 {foil}")
    assert full.play(f"foil 0 {foil}").decline("joker").scores[holder] == points
    kept = table_with(foil, Scorekeeper).customer(holder, hunger, food)
    assert kept.offers(f"foil {foil}")
    assert kept.play(f"foil {foil}").scores[holder] == points


@pytest.mark.parametrize("foil", TIES)
def test_lr21_a_foil_wins_a_tie_and_only_a_tie(foil):
    lunch = table_with(foil).play(4)
    lunch.refuses(f"foil 0 {foil}", "is played instead of bidding again in a tie", "LR21")
    lunch.play("bid 10", "bid 10", *["pass"] * 2, f"foil 0 {foil}")
    assert (lunch.state.holder, lunch.prompt.kind, lunch.state.held[ANN]) == (ANN, "steal", 4)


@pytest.mark.parametrize("foil", BLOCKS)
def test_lr21_a_foil_takes_a_stolen_customer_back_for_good(foil):
    table_with(foil).win(BO, 4).play("steal 2").refuses(f"foil 0 {foil}", "not stolen from Ann")
    lunch = table_with(foil).win(ANN, 4).play("steal 1", "steal 2", f"foil 0 {foil}")
    assert lunch.asks == ("serve", ANN)


@pytest.mark.parametrize("foil", WILD_DISHES)
def test_lr21_a_wild_dish_fits_the_hunger_showing_and_then_stays(foil):
    lunch = table_with(foil).seat(ANN, 5).play(f"foil 0 {foil}")
    assert lunch.state.customer.meal == (5,)
    assert lunch.play("joker 2", 3).decline("joker").scores[ANN] == 1
    assert table_with(foil, Scorekeeper).play("served 0", 5, f"foil {foil}").scores[ANN] == 5


def test_lr21_mystery_meat_is_rolled_for():
    full = table_with("mystery-meat").seat(ANN, 4).play("foil 0 mystery-meat")
    kept = table_with("mystery-meat", Scorekeeper).play("served 0", 4, "foil mystery-meat")
    assert full.asks == kept.asks == ("portion", ANN)
    assert full.play(6).decline("joker").scores[ANN] == kept.play(6).scores[ANN] == 2


def holding(hand):
    """Ann, of Le Loup Garou, has a customer with a hunger of 5 and these cards beside her bid."""
    lunch = dealt(f"8 {hand}", "4 5 5 6 6 6", sides=("loup", "ribs"))
    return lunch.win(ANN, 5).play("pass")


def test_lr21_a_foil_dish_is_a_whole_meal():
    lunch = holding("chefs-whim chefs-whim 2 3 9")
    assert [str(move) for move in lunch.prompt.moves] == [
        *("serve 2", "serve 3", "serve 3 2", "foil 0 chefs-whim")
    ]
    lunch.refuses("serve 2 chefs-whim", "not a complete")
    lunch.refuses("foil 0 chefs-whim 2", "nothing to choose", "LR21")
    holding("chefs-whim 2 3 9 9").play("serve 2").refuses("foil 0 chefs-whim", "instead of serving")
    lunch.play("foil 0 chefs-whim").refuses("serve 2", "food is down", "LR12")
    lunch.refuses("foil 0 chefs-whim", "instead of serving", "LR21")


def test_lr21_a_foil_dish_need_not_be_served_even_as_the_only_food():
    lunch = holding("chefs-whim 8 8 9 9").play("no-food")
    while lunch.prompt.kind == "joker":
        lunch.play("pass")
    assert lunch.scores[ANN] == -5
    assert lunch.state.hands[ANN][lunch.state.rules.card_ids.index("chefs-whim")] == 1
    holding("chefs-whim 1 8 9 9").refuses("no-food", "must serve", "LR12")


@pytest.mark.parametrize("order", [1, -1])
def test_lr21_foils_are_reckoned_in_one_order_however_they_were_played(order):
    foils = ["foil no-refunds", "foil rubber-chicken", "foil silver-service"][::order]
    assert Scorekeeper(sides=SIDES).customer(CY, 4, 4).play(*foils).scores[CY] == 6
    assert Scorekeeper(sides=SIDES).customer(CY, 2, 6).play(*foils).said == (
        "6 served for a hunger of 2: 2 − 4 = −2. Silver Service: −2 × 2 = −4. "
        "Rubber Chicken: −4 − 2 = −6. No Refunds: −6 becomes 0. Cy now has 0."
    )


def test_lr21_a_nudge_keeps_the_hunger_on_the_die():
    lunch = table_with("pins").serve(BO, 6, 6)
    lunch.refuses("foil 0 pins up", "from 1 to 6")
    lunch.refuses("foil 0 pins", "up or down")


def test_lr21_a_foil_comes_only_from_its_own_deck():
    Full(sides=SIDES).serve(ANN, 4, 4).refuses("foil 0 pins up", "Ann’s deck has no Pins", "LR19")
    lunch = Scorekeeper(sides=SIDES).play("served 0", 4)
    lunch.refuses("foil chefs-whim", "Ann’s deck has no Chef’s Whim", "LR19")
    lunch = Scorekeeper(sides=SIDES[:2]).customer(ANN, 4, 4)
    lunch.refuses("foil silver-service", "no such foil")


def test_lr22_there_is_one_of_each_neutral_foil():
    full = table_with("big-tipper").serve(ANN, 4, 4).play("foil 0 big-tipper")
    full.refuses("foil 1 big-tipper", "cannot be another Big Tipper")
    kept = table_with("big-tipper", Scorekeeper).customer(ANN, 4, 4).play("foil big-tipper")
    kept.refuses("foil big-tipper", "cannot be another Big Tipper")
