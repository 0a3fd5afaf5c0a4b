import pytest
from pydantic import ValidationError

from referee.core.figures import Panel
from referee.editions import load_content
from referee.games.leftovers import GAME
from referee.games.leftovers.designs import preset
from referee.games.leftovers.strength import Dice, strength_of
from tests.games.leftovers.table import SALAD, TOP, Table
from tests.games.leftovers.tables import CONTENT, TABLES, edited

BUILT_IN = load_content("leftovers")


def changed(table, at, **cells):
    rows = list(TABLES[table])
    rows[at] = rows[at] | cells
    return edited(**{table: rows})


def test_ml31_the_built_in_groups_keep_what_the_designers_examples_fix():
    group = BUILT_IN.group
    assert (group["bread"].cost, group["dairy"].roll) == (5, 3)
    for name in ("dairy", "fruit"):
        assert (group[name].offence_dice, group[name].defence_dice) == (1, 0)


def test_ml32_the_built_in_qualities_keep_what_the_designers_examples_fix():
    group, *qualities = SALAD.split()
    assert list(BUILT_IN.quality)[:5] == qualities
    assert strength_of(BUILT_IN, group, qualities)[:4] == (45, Dice(1, 3), Dice(0, 4), 0)
    assert BUILT_IN.quality["gelatinous"].cost == 10


def test_ml31_ml32_every_built_in_cost_is_a_multiple_of_five():
    assert {row.cost % 5 for row in (*BUILT_IN.groups, *BUILT_IN.qualities)} == {0}


def test_ml31_ml32_other_tables_can_be_typed_in_and_played():
    groups = [*TABLES["groups"], {"name": "tofu", "cost": 7, "offence_dice": 3}]
    content = edited(groups=groups, qualities=[{"name": "odd", "cost": 8, "offence": 6}])
    table = Table("tofu odd", "bread", content=content)
    assert "1 + 1 + 1 + 1 + 1 = 5 beats" in table.attack("A1", table.fresh(TOP), 1, 1, 1, 1, 4)
    table.taint("odd")
    assert (table.player(0).active, table.player(0).bank) == (15 + 18, 2)


def test_ml35_a_food_and_a_player_hold_every_column_of_the_inventory_sheet():
    table = Table("meat oozing white", "bread")
    table.bank(0, 15)
    table.play("very", "A1", "white")
    table.scout("B1")
    table.attack("A1", "B1", 1)
    food, ann = table["A1"], table.player(0)
    assert (food.number, food.name, food.group, food.owner) == (4, "A1", "meat", 0)
    assert (food.qualities, food.very) == (("oozing", "white"), ("white",))
    assert food.strength[:4] == (45, Dice(1, 1), Dice(1, 2), 1)
    assert (food.tired, food.explored_by) == (1, {1})
    assert (ann.bank, ann.active, table.state.actions) == (5, 45, 7)


def test_a_preset_that_a_higher_price_puts_over_budget_leaves_out_its_last_foods():
    dearer = changed("groups", 2, cost=20)
    assert list(dearer.problems()) == []
    assert preset(dearer, "raiders", 9) == preset(CONTENT, "raiders", 9)[:4]


def test_sound_tables_have_no_problems():
    assert [*BUILT_IN.problems(), *CONTENT.problems()] == []


SIX = "gritty, white, limp, green, congealed, sour"


@pytest.mark.parametrize(
    ("content", "where", "reason"),
    [
        (changed("groups", 5, roll=0), ("groups", None, "roll"), "No group has the roll 6"),
        (changed("groups", 5, roll=1), ("groups", 5, "roll"), "already belongs to bread"),
        (changed("qualities", 7, name="White"), ("qualities", 7, "name"), "listed twice"),
        (changed("qualities", 7, name="a, b"), ("qualities", 7, "name"), "cannot hold a comma"),
        (edited(qualities=[]), ("qualities", None, ""), "no qualities"),
        (edited(butter_group="diary"), ("", None, "butter_group"), "Did you mean “dairy”?"),
        (edited(armies=[], recruits=[]), ("armies", None, ""), "at least one preset"),
        (edited(recruits=TABLES["recruits"][:6]), ("armies", 1, "id"), "has no food"),
        (changed("groups", 5, cost=60), ("armies", 1, "id"), "costs 115 points for its first 4"),
        (changed("armies", 0, extras="wet"), ("armies", 0, "extras"), "no quality “wet”"),
        (changed("recruits", 1, army="raider"), ("recruits", 1, "army"), "mean “raiders”?"),
        (changed("recruits", 1, group="tofu"), ("recruits", 1, "group"), "no food group"),
        (changed("recruits", 1, qualities="sour;sour"), ("recruits", 1, "qualities"), "twice"),
        (changed("recruits", 4, qualities=SIX), ("recruits", 4, "qualities"), "Only an Inedible"),
        (changed("recruits", 1, name="a\x00"), ("recruits", 1, "name"), "control characters"),
        (changed("names", 0, group="tofu"), ("names", 0, "group"), "no food group"),
    ],
)
def test_unplayable_tables_are_refused_with_the_reason_and_the_cell(content, where, reason):
    assert any(p[1:] == where and reason in p.message for p in content.problems())


@pytest.mark.parametrize("cells", [{"cost": 4}, {"splash": 7}, {"offence": -1}, {"name": ""}])
def test_a_cell_out_of_range_is_refused(cells):
    with pytest.raises(ValidationError, match=next(iter(cells))):
        changed("qualities", 0, **cells)


def test_the_rulebook_holds_ml1_to_ml35_each_with_its_mark():
    originals = {1, 2, 3, 4, 6, 8, 9, 12, 13, 15, 17, 19, 21, 23, 25, 27, 29}
    assert {rule.id: rule.mark for rule in GAME.rulebook.rules.values()} == {
        f"ML{n}": "original" if n in originals else "ours" if n > 30 else "ruling"
        for n in range(1, 36)
    }
    assert {rule.rule for rule in GAME.house_rules if rule.rule} <= set(GAME.rulebook.rules)


def test_the_rulebooks_worked_examples_come_out_as_they_should():
    figures = GAME.figures(CONTENT)
    told = {
        name: " ".join(figure[-1][:0:-1])
        for name, figure in figures.items()
        if type(figure[-1]) is Panel
    }
    assert told["salad"].endswith("Value 45, Gapable. Offence 1d+3, defence 4.")
    assert figures["attack"][0][1:] == ("3 + 1 = 4 against 4.", "It holds.")
    assert told["attack"] == "Conquered! 4 + 1 = 5 against 4."
    assert told["across"] == "It holds. 5 + 1 = 6 against 4 + 2 for the place = 6."
    assert told["fresh"].startswith("Conquered! 5 + 3 = 8 against 3.")
    assert told["tired"] == "It holds. (5 + 3) ÷ 2 = 4 against 4. Its chance falls from 90% to 40%."
    assert told["splash"] == "Conquered! (4 + 3) ÷ 2 + 2 sixes = 5 against 4."
    assert told["throw-out"] == "Out it goes. 5 is not more than 5. The risk was 83%."
    assert figures["dice"][0].rows == (("Become", "4", "1d", "1d+2", "1d+4", "2d", "2d+4"),)
    assert figures["throw-out"][0].rows == (("Kept on", "2+", "3+", "4+", "5+", "6", "never"),)
    assert figures["actions"][0].rows == (("Actions", "1", "2", "3", "4"),)
