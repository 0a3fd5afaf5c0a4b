"""Each built-in army keeps its character on every size of shelf."""

from statistics import mean
from textwrap import wrap

import pytest

from referee.editions import load_content
from referee.games.leftovers.bots.style import punch
from referee.games.leftovers.designs import army_fault, cost_of, preset, recruits_of
from referee.games.leftovers.portraits import figure
from referee.games.leftovers.strength import Dice, stage_of, strength_of
from referee.games.leftovers.tables import split_list

BUILT_IN = load_content("leftovers")
ARMIES = ("dairy", "casserole", "bread", "meat", "fruit", "vegetable")
ROOMS = range(4, 10)
every_room = pytest.mark.parametrize("room", ROOMS)
every_army = pytest.mark.parametrize("army", ARMIES)


def strengths(army, room):
    return [strength_of(BUILT_IN, *food[1:3]) for food in preset(BUILT_IN, army, room)]


def leader_in(measure, room):
    """The one army that has the most of something."""
    second, first = sorted((measure(strengths(army, room)), army) for army in ARMIES)[-2:]
    assert first[0] > second[0]
    return first[1]


@every_room
def test_the_presets_are_legal_and_spend_their_points(room):
    assert tuple(BUILT_IN.army) == ARMIES
    for army in ARMIES:
        foods = preset(BUILT_IN, army, room)
        assert army_fault(BUILT_IN, foods, room) == ""
        assert cost_of(BUILT_IN, foods) >= 90


@every_room
def test_outside_the_swarm_at_most_a_quarter_of_an_army_is_bare_bread(room):
    for army in set(ARMIES) - {"bread"}:
        assert mean(food[1:3] == ("bread", ()) for food in preset(BUILT_IN, army, room)) <= 1 / 4


@every_room
def test_the_swarm_fills_its_shelf_with_bread_and_has_no_giant(room):
    foods = preset(BUILT_IN, "bread", room)
    assert len(foods) == room
    assert mean(food.group == "bread" for food in foods) >= 1 / 2
    assert max(food.value for food in strengths("bread", room)) <= (35 if room > 4 else 45)


def test_only_the_swarm_can_start_with_three_actions():
    assert [army for army in ARMIES if len(preset(BUILT_IN, army, 9)) > 8] == ["bread"]


@every_room
def test_the_wall_has_the_best_defence_and_hardly_a_gap(room):
    assert leader_in(lambda foods: mean(punch(f.defence) for f in foods), room) == "vegetable"
    assert mean(punch(food.defence) >= 3 for food in strengths("vegetable", room)) >= 3 / 4


@every_room
def test_nearly_every_food_in_the_trap_splashes(room):
    foods = strengths("fruit", room)
    assert mean(food.splash > 0 for food in foods) >= 3 / 4
    assert sum(food.splash for food in foods) >= 8
    assert leader_in(lambda foods: sum(food.splash for food in foods), room) == "fruit"


@every_room
def test_the_glass_cannons_hit_hardest_and_have_no_defence(room):
    foods = strengths("meat", room)
    assert {food.defence for food in foods} == {Dice()}
    assert sum(food.offence.dice >= 2 for food in foods) >= 2
    assert leader_in(lambda foods: sum(punch(f.offence) for f in foods), room) == "meat"


@every_room
def test_the_cavalry_has_three_matched_chargers_so_that_one_is_always_rested(room):
    chargers = [punch(food.offence) for food in strengths("dairy", room)[:3]]
    assert min(chargers) >= punch(Dice(1, 2))
    assert max(chargers) - min(chargers) <= 1
    assert {food.group for food in preset(BUILT_IN, "dairy", room)[:3]} == {"dairy"}


@every_room
def test_the_monster_is_the_only_inedible_and_leads_mere_scraps(room):
    stages = {army: [stage_of(food.value) for food in strengths(army, room)] for army in ARMIES}
    monster, *rest = stages.pop("casserole")
    assert (monster, set(rest)) == ("inedible", {"scrapable"})
    assert not any("inedible" in others for others in stages.values())


@every_army
def test_an_armys_foods_each_have_a_portrait_of_their_own_and_a_name_that_fits_a_tile(army):
    foods = recruits_of(BUILT_IN, army)
    pictures = {figure(BUILT_IN, food.name, food.group, "gapable").picture for food in foods}
    assert len(pictures) == len(foods)
    for food in foods:
        groups = {p.group for word, p in BUILT_IN.portrait_words if word in food.name.casefold()}
        assert food.group in groups, food.name
        lines = wrap(food.name, 9, break_long_words=False)
        assert len(food.name) <= 16 and len(lines) <= 2 and max(map(len, lines)) <= 9, food.name


@every_army
def test_every_extra_is_bought_on_some_shelf(army):
    had = [food.qualities for food in recruits_of(BUILT_IN, army)]
    bought = {
        name
        for room in ROOMS
        for food, qualities in zip(preset(BUILT_IN, army, room), had, strict=False)
        for name in food.qualities[len(qualities) :]
    }
    assert bought == set(split_list(BUILT_IN.army[army].extras))
